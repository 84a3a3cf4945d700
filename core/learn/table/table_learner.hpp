// The two learners of Gavaldà and Guijarro, "Learning Ordered Binary Decision Diagrams".
//
// Both run Schapire's algorithm for automata on the target's words (Theorem 6). Theorem 14 adds one
// thing: a self-consistency check before each equivalence query. docs/learners.md explains them.
#pragma once

#include "core/learn/learner.hpp"
#include "core/learn/table/observation_table.hpp"

namespace obdd {

class TableLearner : public Learner {
 public:
  TableLearner(Oracle& oracle, bool checksSelfConsistency)
      : oracle_(oracle), checksSelfConsistency_(checksSelfConsistency), table_(oracle) {}

  Task<Diagram> run() override;
  LearnerView view() const override;

 private:
  Task<std::optional<Word>> freeCounterexample(const std::optional<Word>& last);
  Task<std::optional<Word>> checkSelfConsistency();
  Task<std::optional<Word>> checkEdge(Row& start, StateId state);
  Task<std::optional<Word>> checkDeadEnd(Row& start, StateId dead);
  Word misclassifiedOf(const Row& row, const Row& state) const;
  Task<> addSuffixFrom(const Word& counterexample);
  bool misclassifies(const Word& word) const { return accepts(automaton_, word) != *oracle_.known(word); }

  Oracle& oracle_;
  bool checksSelfConsistency_;
  ObservationTable table_;
  Automaton automaton_ = Automaton(1);  // of the last closed table
};

}  // namespace obdd
