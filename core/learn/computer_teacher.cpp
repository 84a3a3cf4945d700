#include "core/learn/computer_teacher.hpp"

#include "core/bdd/count.hpp"
#include "core/bdd/models.hpp"
#include "core/bdd/operations.hpp"
#include "core/learn/random_word.hpp"

namespace obdd {
namespace {

// Takes the branch with fewer models at every node. The bits that do not matter are noise.
std::optional<Word> rarestModel(const Diagram& diagram, Random& random) {
  if (diagram.root == 0) return {};
  const std::vector<BigInt> models = modelsBelow(diagram);
  const auto overAllVariables = [&](NodeId id) -> BigInt { return models[id] << diagram.level(id); };
  Word word = randomWord(diagram.variables.size(), random);
  for (NodeId id = diagram.root; !isSink(id);) {
    const auto [level, low, high] = diagram.node(id);
    const bool bit = low == 0 || (high != 0 && overAllVariables(high) <= overAllVariables(low));
    word[level] = digit(bit);
    id = bit ? high : low;
  }
  return word;
}

}  // namespace

Task<bool> ComputerTeacher::member(const Word& assignment) { co_return evaluate(target_, assignment); }

Task<std::optional<Word>> ComputerTeacher::counterexample(const Diagram& hypothesis) {
  const Diagram wrong = difference(hypothesis, target_);
  switch (choice_) {
    case Counterexamples::first: co_return firstModel(wrong);
    case Counterexamples::last: co_return lastModel(wrong);
    case Counterexamples::random: co_return randomModel(wrong, random_);
    case Counterexamples::unhelpful: co_return rarestModel(wrong, random_);
  }
}

}  // namespace obdd
