#include "core/learn/fact_teacher.hpp"

namespace obdd {

FactTeacher::FactTeacher(const std::vector<Fact>& facts, Teacher& otherwise) : otherwise_(otherwise) {
  for (const auto& [assignment, label] : facts) facts_.emplace(assignment, label);
}

Task<bool> FactTeacher::member(const Word& assignment) {
  if (const auto fact = facts_.find(assignment); fact != facts_.end()) co_return fact->second;
  co_return co_await otherwise_.member(assignment);
}

Task<std::optional<Word>> FactTeacher::counterexample(const Diagram& hypothesis) {
  for (const auto& [assignment, label] : facts_) {
    if (evaluate(hypothesis, assignment) != label) co_return assignment;
  }
  co_return co_await otherwise_.counterexample(hypothesis);
}

}  // namespace obdd
