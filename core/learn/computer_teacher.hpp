// A teacher that reads its answers off a diagram.
#pragma once

#include "core/bdd/random.hpp"
#include "core/learn/teacher.hpp"

namespace obdd {

// Which of the wrong assignments it returns, reading each as a binary number in variable order.
// An unhelpful one is a corner case: it shows the rarest of the hypothesis's mistakes.
enum class Counterexamples { first, last, random, unhelpful };

class ComputerTeacher : public Teacher {
 public:
  ComputerTeacher(Diagram target, Counterexamples choice, std::uint32_t seed)
      : target_(std::move(target)), choice_(choice), random_(seed) {}

  Task<bool> member(const Word& assignment) override;
  Task<std::optional<Word>> counterexample(const Diagram& hypothesis) override;

 private:
  Diagram target_;
  Counterexamples choice_;
  Random random_;
};

}  // namespace obdd
