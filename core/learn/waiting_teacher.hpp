// A teacher whose answers come from outside, later. Each question puts the learner to sleep.
#pragma once

#include "core/learn/teacher.hpp"

namespace obdd {

class WaitingTeacher : public Teacher {
 public:
  Task<bool> member(const Word& assignment) override;
  Task<std::optional<Word>> counterexample(const Diagram& hypothesis) override;

  // The open question: at most one of these is not null.
  const Word* assignment() const { return assignment_; }
  const Diagram* hypothesis() const { return hypothesis_; }

  // Each answers the open question, and returns when the learner has its next one or is done.
  void answer(bool label);
  void judge(std::optional<Word> counterexample);

 private:
  struct Sleep : std::suspend_always {
    std::coroutine_handle<>& sleeper;
    void await_suspend(std::coroutine_handle<> asker) const { sleeper = asker; }
  };

  std::coroutine_handle<> sleeper_;
  const Word* assignment_ = nullptr;
  const Diagram* hypothesis_ = nullptr;
  bool label_ = false;
  std::optional<Word> counterexample_;
};

}  // namespace obdd
