// Counts the questions that reach a teacher, and holds back any beyond an allowance.
#pragma once

#include "core/learn/oracle.hpp"
#include "core/learn/pause.hpp"

namespace obdd {

class MeteredTeacher : public Teacher {
 public:
  explicit MeteredTeacher(Teacher& teacher) : teacher_(teacher) {}

  Task<bool> member(const Word& assignment) override {
    while (counts_.total() >= allowance_) co_await pause_.sleep();
    ++counts_.membership;
    co_return co_await teacher_.member(assignment);
  }

  Task<std::optional<Word>> counterexample(const Diagram& hypothesis) override {
    while (counts_.total() >= allowance_) co_await pause_.sleep();
    ++counts_.equivalence;
    co_return co_await teacher_.counterexample(hypothesis);
  }

  // Lets the learner go on until it has asked this many questions in all. At first it may ask none.
  void allow(std::uint32_t questions) {
    allowance_ = questions;
    if (pause_.sleeping()) pause_.wake();
  }

  bool holdsBack() const { return pause_.sleeping(); }
  const Counts& counts() const { return counts_; }

 private:
  Teacher& teacher_;
  Counts counts_;
  std::uint32_t allowance_ = 0;
  Pause pause_;
};

}  // namespace obdd
