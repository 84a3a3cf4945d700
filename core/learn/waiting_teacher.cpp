#include "core/learn/waiting_teacher.hpp"

namespace obdd {

Task<bool> WaitingTeacher::member(const Word& assignment) {
  assignment_ = &assignment;
  co_await Sleep{{}, sleeper_};
  co_return label_;
}

Task<std::optional<Word>> WaitingTeacher::counterexample(const Diagram& hypothesis) {
  hypothesis_ = &hypothesis;
  co_await Sleep{{}, sleeper_};
  co_return std::move(counterexample_);
}

void WaitingTeacher::answer(bool label) {
  assignment_ = nullptr;
  label_ = label;
  sleeper_.resume();
}

void WaitingTeacher::judge(std::optional<Word> counterexample) {
  hypothesis_ = nullptr;
  counterexample_ = std::move(counterexample);
  sleeper_.resume();
}

}  // namespace obdd
