#include "core/learn/computer_teacher.hpp"

#include "core/bdd/models.hpp"
#include "core/bdd/operations.hpp"

namespace obdd {

Task<bool> ComputerTeacher::member(const Word& assignment) { co_return evaluate(target_, assignment); }

Task<std::optional<Word>> ComputerTeacher::counterexample(const Diagram& hypothesis) {
  const Diagram wrong = difference(hypothesis, target_);
  switch (choice_) {
    case Counterexamples::first: co_return firstModel(wrong);
    case Counterexamples::last: co_return lastModel(wrong);
    case Counterexamples::random: co_return randomModel(wrong, random_);
  }
}

}  // namespace obdd
