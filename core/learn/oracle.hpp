// What a learner holds instead of the teacher itself. It remembers every label, so that nothing is asked
// twice; counts the questions that get through; and catches a teacher who contradicts itself.
#pragma once

#include <ankerl/unordered_dense.h>

#include "core/bdd/progress.hpp"
#include "core/learn/events.hpp"
#include "core/learn/packed_word.hpp"
#include "core/learn/teacher.hpp"

namespace obdd {

struct Counts {
  std::uint32_t membership = 0;
  std::uint32_t equivalence = 0;  // the final "correct" included

  std::uint32_t total() const { return membership + equivalence; }
};

struct OracleOptions {
  Observer* observer = nullptr;
  OnProgress onProgress;
  // Check each hypothesis against all earlier answers first. It spares a person from saying things twice;
  // the paper's learners do not, and it takes time in proportion to the answers.
  bool recall = false;
};

class Oracle {
 public:
  Oracle(std::vector<std::string> variables, Teacher& teacher, OracleOptions options = {});

  // Any word may be asked: one that is no assignment is 0, for free (Theorem 14).
  Task<bool> member(Word word);

  // Afterwards the counterexample's label is known.
  Task<std::optional<Word>> counterexample(const Diagram& hypothesis);

  // The label, if it takes no question.
  std::optional<bool> known(const Word& word) const;

  // Reports the event that `make` returns. It is called only if somebody watches.
  void note(const auto& make) const {
    if (options_.observer != nullptr) options_.observer->note(make());
  }

  const std::vector<std::string>& variables() const { return variables_; }
  const Counts& counts() const { return counts_; }

 private:
  std::optional<Word> firstMisclassified(const Diagram& hypothesis) const;
  void takeCounterexample(const Word& word, const Diagram& hypothesis);
  void takeAcceptance(const Diagram& hypothesis);
  void reportProgress() const;
  const PackedWord& keyOf(const Word& word) const;  // valid until the next call

  struct Told {
    bool label;
    bool asCounterexample;
    std::uint32_t query;  // its number among those of its kind, from 1
  };
  static std::string describe(const Word& word, const Told& told);

  std::vector<std::string> variables_;
  Teacher& teacher_;
  OracleOptions options_;
  Counts counts_;
  ankerl::unordered_dense::map<PackedWord, Told> told_;
  mutable PackedWord key_;
};

}  // namespace obdd
