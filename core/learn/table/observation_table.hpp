// Schapire's observation table (S, E, T) of Definition 8, for a target whose words all have m bits.
//
// Every other word is 0, so a row of i bits can hold a 1 only under a suffix of m - i bits. We store just
// those cells: each level has its own columns, and rows of different levels are equal only if all zero.
#pragma once

#include <boost/dynamic_bitset/dynamic_bitset.hpp>
#include <deque>

#include "core/learn/oracle.hpp"
#include "core/learn/table/automaton.hpp"

namespace obdd {

struct Row {
  Word word;
  boost::dynamic_bitset<> cells;  // may lag behind its level's columns
  std::array<Row*, 2> extensions{};
  std::optional<StateId> state;  // the state that had the same row when the table was last closed
  std::optional<StateId> splitFrom;
  std::uint32_t deadUnder = 0;  // the first suffixes, under which the rows along word·00… are all zeros
};

class ObservationTable {
 public:
  explicit ObservationTable(Oracle& oracle);

  // Fills every cell, and moves rows into S until each one-bit extension of S has a row of S.
  Task<Automaton> close();

  void addSuffix(const Word& suffix);

  // The row of row·bit. It may need filling.
  Row& extension(Row& row, bool bit);
  bool filled(const Row& row) const { return row.cells.size() == columnsOf(row).size(); }
  Task<> fill(Row& row, bool forSelfConsistency);

  // The levels below `level` that have a suffix besides the first `suffixes`, top first.
  std::vector<Level> levelsWithMoreThan(std::uint32_t suffixes, Level level) const;

  // A row outside the table, with zeros under the first `suffixes`. It lasts until the next call.
  Row& passingRow(const Word& word, std::uint32_t suffixes);

  // Of two filled rows.
  static bool same(const Row& a, const Row& b);
  const Word& suffixBetween(const Row& a, const Row& b) const;

  const std::vector<Row*>& states() const { return states_; }  // S
  const std::vector<Word>& columnsOf(const Row& row) const { return levels_[levelOf(row)].columns; }
  std::uint32_t suffixCount() const { return suffixLevels_.size(); }
  const Row& lastTouched() const { return *lastTouched_; }

 private:
  struct TableLevel {
    std::vector<Word> columns;           // its part of E
    std::vector<std::uint32_t> numbers;  // each column's place in E
    std::vector<StateId> states;
  };

  // All levels past m share the last entry, which has no columns.
  std::size_t levelOf(const Row& row) const { return std::min(row.word.size(), levels_.size() - 1); }
  StateId stateFor(Row& row);
  StateId addState(Row& row);

  Oracle& oracle_;
  std::deque<Row> rows_;  // never moves its elements
  std::vector<Row*> states_;
  std::vector<TableLevel> levels_;
  std::optional<StateId> dead_;  // the state whose row is all zeros
  std::vector<Level> suffixLevels_;
  std::array<Row, 2> passing_;  // one may still be on show
  const Row* lastTouched_;
};

}  // namespace obdd
