#include "core/learn/table/table_learner.hpp"

#include "core/learn/table/show.hpp"

namespace obdd {

Task<Diagram> TableLearner::run() {
  oracle_.note([] { return event::Start{}; });
  std::optional<Word> counterexample;
  while (true) {
    Automaton closed = co_await table_.close();
    oracle_.note([&] { return event::Closed{static_cast<std::uint32_t>(closed.size())}; });
    automaton_ = std::move(closed);

    counterexample = co_await freeCounterexample(counterexample);
    if (!counterexample) {
      Diagram hypothesis = unroll(automaton_, oracle_.variables());
      counterexample = co_await oracle_.counterexample(hypothesis);
      if (!counterexample) co_return hypothesis;
    }
    co_await addSuffixFrom(*counterexample);
  }
}

// A counterexample that takes no equivalence query.
Task<std::optional<Word>> TableLearner::freeCounterexample(const std::optional<Word>& last) {
  // The paper lacks this step. Without it the same hypothesis can be proposed twice.
  if (last && misclassifies(*last)) {
    oracle_.note([&] { return event::StillWrong{*last}; });
    co_return last;
  }
  if (auto word = acceptedWrongLength(automaton_, oracle_.variables().size())) {
    oracle_.note([&] { return event::WrongLength{*word}; });
    co_return word;
  }
  if (checksSelfConsistency_) co_return co_await checkSelfConsistency();
  co_return std::nullopt;
}

// Definition 12, for every edge of the hypothesis: the one into the root, and two from each node.
Task<std::optional<Word>> TableLearner::checkSelfConsistency() {
  if (auto word = co_await checkEdge(*table_.states()[0], 0)) co_return word;
  for (StateId state = 0; state < automaton_.size(); ++state) {
    if (automaton_[state].blind()) continue;
    for (const bool bit : {false, true}) {
      Row& start = table_.extension(*table_.states()[state], bit);
      if (auto word = co_await checkEdge(start, automaton_[state].next[bit])) co_return word;
    }
  }
  oracle_.note([] { return event::SelfConsistent{}; });
  co_return std::nullopt;
}

// An edge claims that the levels it skips do not matter. Follow it with zeros through the blind states,
// and at each word see that both next bits give the rows that the automaton predicts.
Task<std::optional<Word>> TableLearner::checkEdge(Row& start, StateId state) {
  for (Row* row = &start;; row = &table_.extension(*row, false), state = automaton_[state].next[0]) {
    if (automaton_[state].next == std::array{state, state}) co_return co_await checkDeadEnd(*row, state);
    for (const bool bit : {false, true}) {
      Row& extended = table_.extension(*row, bit);
      if (!table_.filled(extended)) co_await table_.fill(extended, true);
      const Row& predicted = *table_.states()[automaton_[state].next[bit]];
      if (!ObservationTable::same(extended, predicted)) co_return misclassifiedOf(extended, predicted);
    }
    if (!automaton_[state].blind() || row->word.size() >= oracle_.variables().size()) co_return std::nullopt;
  }
}

// The same check for an edge that has reached the dead state, where all rows must be zeros. These rows
// far outnumber the others, so they are not kept, and each is tried only under the suffixes that are new.
Task<std::optional<Word>> TableLearner::checkDeadEnd(Row& start, StateId dead) {
  for (const Level level : table_.levelsWithMoreThan(start.deadUnder, start.word.size())) {
    Word word = start.word;
    word.resize(level, '0');
    for (const bool bit : {false, true}) {
      word.back() = digit(bit);
      Row& row = table_.passingRow(word, start.deadUnder);
      co_await table_.fill(row, true);
      if (row.cells.any()) co_return misclassifiedOf(row, *table_.states()[dead]);
    }
  }
  start.deadUnder = table_.suffixCount();
  co_return std::nullopt;
}

// Lemma 13. The automaton treats the two rows alike and the target does not, so one of them is wrong.
Word TableLearner::misclassifiedOf(const Row& row, const Row& state) const {
  const Word& suffix = table_.suffixBetween(row, state);
  Word word = (misclassifies(row.word + suffix) ? row.word : state.word) + suffix;
  oracle_.note([&] { return event::Inconsistent{row.word, state.word, suffix, word}; });
  return word;
}

// Schapire's binary search. Replace the first i bits by the word of the state that they reach: i = 0 gives
// the target's label, and the full length gives the automaton's. Somewhere between, one step flips it.
Task<> TableLearner::addSuffixFrom(const Word& counterexample) {
  const std::vector<StateId> path = statesAlong(automaton_, counterexample);
  const auto stateAfter = [&](std::uint32_t bits) -> const Word& {
    return table_.states()[path[bits]]->word;
  };
  const bool label = *oracle_.known(counterexample);

  std::uint32_t low = 0;
  std::uint32_t high = counterexample.size();
  while (high - low > 1) {
    const std::uint32_t cut = (low + high) / 2;
    oracle_.note([&] { return event::Probe{counterexample, label, low, cut, high, stateAfter(cut)}; });
    const bool answer = co_await oracle_.member(stateAfter(cut) + counterexample.substr(cut));
    (answer == label ? low : high) = cut;
  }

  const Word suffix = counterexample.substr(high);
  oracle_.note([&] {
    return event::NewColumn{counterexample, suffix, stateAfter(low) + counterexample[low], stateAfter(high)};
  });
  table_.addSuffix(suffix);
}

LearnerView TableLearner::view() const { return show(table_, automaton_, oracle_.variables()); }

}  // namespace obdd
