#include "core/learn/table/observation_table.hpp"

#include <algorithm>

namespace obdd {

ObservationTable::ObservationTable(Oracle& oracle)
    : oracle_(oracle),
      rows_(1),
      states_{&rows_[0]},
      levels_(oracle.variables().size() + 2),
      lastTouched_(&rows_[0]) {
  rows_[0].state = 0;
  levels_[0].states = {0};
  addSuffix("");
}

void ObservationTable::addSuffix(const Word& suffix) {
  const Level level = oracle_.variables().size() - suffix.size();
  levels_[level].columns.push_back(suffix);
  levels_[level].numbers.push_back(suffixCount());
  suffixLevels_.push_back(level);
}

std::vector<Level> ObservationTable::levelsWithMoreThan(std::uint32_t suffixes, Level level) const {
  std::vector<Level> levels;
  for (std::uint32_t number = suffixes; number < suffixCount(); ++number) {
    const Level own = suffixLevels_[number];
    if (own > level && levels_[own].numbers.back() == number) levels.push_back(own);
  }
  std::ranges::sort(levels);
  return levels;
}

Row& ObservationTable::passingRow(const Word& word, std::uint32_t suffixes) {
  Row& row = passing_[lastTouched_ == passing_.data() ? 1 : 0];
  const std::vector<std::uint32_t>& numbers = levels_[word.size()].numbers;
  row.word = word;
  row.cells.clear();
  row.cells.resize(std::ranges::lower_bound(numbers, suffixes) - numbers.begin());
  return row;
}

Row& ObservationTable::extension(Row& row, bool bit) {
  Row*& known = row.extensions[bit];
  if (known == nullptr) known = &rows_.emplace_back(row.word + digit(bit));
  return *known;
}

Task<> ObservationTable::fill(Row& row, bool forSelfConsistency) {
  while (!filled(row)) {
    const Word& suffix = columnsOf(row)[row.cells.size()];
    Word word = row.word + suffix;
    std::optional<bool> label = oracle_.known(word);
    if (!label) {
      oracle_.note([&] { return event::FillCell{row.word, suffix, forSelfConsistency}; });
      lastTouched_ = &row;
      label = co_await oracle_.member(std::move(word));
    }
    row.cells.push_back(*label);
  }
}

bool ObservationTable::same(const Row& a, const Row& b) {
  return a.word.size() == b.word.size() ? a.cells == b.cells : a.cells.none() && b.cells.none();
}

const Word& ObservationTable::suffixBetween(const Row& a, const Row& b) const {
  if (a.word.size() == b.word.size()) return columnsOf(a)[(a.cells ^ b.cells).find_first()];
  const Row& withOne = a.cells.any() ? a : b;
  return columnsOf(withOne)[withOne.cells.find_first()];
}

Task<Automaton> ObservationTable::close() {
  dead_.reset();
  for (Row* row : states_) {
    if (!filled(*row)) co_await fill(*row, false);
    if (row->cells.none()) dead_ = row->state;
  }
  Automaton automaton;
  while (automaton.size() < states_.size()) {  // S grows on the way
    Row& row = *states_[automaton.size()];
    State state{.accepting = row.word.size() == oracle_.variables().size() && row.cells[0]};
    for (const bool bit : {false, true}) {
      Row& extended = extension(row, bit);
      if (!filled(extended)) co_await fill(extended, false);
      state.next[bit] = stateFor(extended);
    }
    automaton.push_back(state);
  }
  co_return automaton;
}

StateId ObservationTable::stateFor(Row& row) {
  if (row.state && same(row, *states_[*row.state])) return *row.state;
  if (dead_ && row.cells.none()) return *(row.state = dead_);
  for (const StateId state : levels_[levelOf(row)].states) {
    if (same(row, *states_[state])) return *(row.state = state);
  }
  return addState(row);
}

StateId ObservationTable::addState(Row& row) {
  oracle_.note([&] {
    const auto wordOf = [&](StateId state) { return states_[state]->word; };
    const auto suffixTo = [&](StateId state) { return suffixBetween(row, *states_[state]); };
    return event::NewState{row.word, row.state.transform(wordOf), row.cells.none(),
                           row.state.transform(suffixTo)};
  });
  const StateId state = states_.size();
  states_.push_back(&row);
  levels_[levelOf(row)].states.push_back(state);
  row.splitFrom = std::exchange(row.state, state);
  if (row.cells.none()) dead_ = state;
  lastTouched_ = &row;
  return state;
}

}  // namespace obdd
