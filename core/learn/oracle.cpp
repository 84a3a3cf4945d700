#include "core/learn/oracle.hpp"

#include <format>

#include "core/bdd/error.hpp"
#include "core/bdd/evaluator.hpp"

namespace obdd {

Oracle::Oracle(std::vector<std::string> variables, Teacher& teacher, OracleOptions options)
    : variables_(std::move(variables)), teacher_(teacher), options_(std::move(options)) {
  checkVariables(variables_);
}

const PackedWord& Oracle::keyOf(const Word& word) const {
  pack(word, key_);
  return key_;
}

std::optional<bool> Oracle::known(const Word& word) const {
  if (word.size() != variables_.size()) return false;
  if (const auto found = told_.find(keyOf(word)); found != told_.end()) return found->second.label;
  return {};
}

Task<bool> Oracle::member(Word word) {
  std::optional<bool> label = known(word);
  Origin origin = word.size() == variables_.size() ? Origin::memory : Origin::length;
  if (!label) {
    label = co_await teacher_.member(word);
    origin = Origin::teacher;
    told_.emplace(keyOf(word), Told{*label, false, ++counts_.membership});
    if (counts_.membership % 1024 == 0) reportProgress();
  }
  if (options_.observer != nullptr) options_.observer->answered({std::move(word), *label, origin});
  co_return *label;
}

Task<std::optional<Word>> Oracle::counterexample(const Diagram& hypothesis) {
  if (auto word = options_.recall ? firstMisclassified(hypothesis) : std::nullopt) {
    note([&] { return event::Recalled{*word, *known(*word)}; });
    co_return word;
  }
  note([&] { return event::Propose{static_cast<std::uint32_t>(hypothesis.size())}; });
  std::optional<Word> word = co_await teacher_.counterexample(hypothesis);
  if (word) {
    takeCounterexample(*word, hypothesis);
  } else {
    takeAcceptance(hypothesis);
  }
  reportProgress();
  co_return word;
}

std::optional<Word> Oracle::firstMisclassified(const Diagram& hypothesis) const {
  Evaluator evaluator(hypothesis);
  for (const auto& [key, told] : told_) {
    Word word = unpack(key, variables_.size());
    if (evaluator(word) != told.label) return word;
  }
  return {};
}

void Oracle::takeCounterexample(const Word& word, const Diagram& hypothesis) {
  checkAssignment(word, variables_.size(), "The counterexample");
  const bool label = !evaluate(hypothesis, word);
  note([&] { return event::Refuted{word, label}; });
  const Told now{label, true, ++counts_.equivalence};
  const Told& before = told_.emplace(keyOf(word), now).first->second;
  if (before.label == label) return;
  throw Error(Fault::contradiction, std::format("The teacher contradicts itself: {}, but {}.",
                                                describe(word, before), describe(word, now)));
}

void Oracle::takeAcceptance(const Diagram& hypothesis) {
  note([] { return event::Accepted{}; });
  ++counts_.equivalence;
  const std::optional<Word> word = firstMisclassified(hypothesis);
  if (!word) return;
  const Told& before = told_.at(keyOf(*word));
  throw Error(
      Fault::contradiction,
      std::format("The teacher contradicts itself: {}, but it accepted a hypothesis that gives {:d} there.",
                  describe(*word, before), !before.label));
}

std::string Oracle::describe(const Word& word, const Told& told) {
  return std::format(
      "{} {} made {} a {:d}",
      told.asCounterexample ? "its counterexample to equivalence query" : "its answer to membership query",
      told.query, word, told.label);
}

void Oracle::reportProgress() const {
  if (options_.onProgress) options_.onProgress({"questions", 1.0 * counts_.total()});
}

}  // namespace obdd
