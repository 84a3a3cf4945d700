// The race, and the game in which a person is the learner.
#include "core/learn/race.hpp"
#include "core/learn/riddle.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {
namespace {

std::optional<Word> counterexampleTo(const Diagram& hypothesis, Diagram target, Counterexamples choice,
                                     std::uint32_t seed) {
  ComputerTeacher teacher(std::move(target), choice, seed);
  Task<std::optional<Word>> verdict = teacher.counterexample(hypothesis);
  verdict.start();
  return verdict.result();
}

}  // namespace

EMSCRIPTEN_BINDINGS(games) {
  expose<[](const Diagram& target, Counterexamples choice, std::uint32_t seed) {
    return raceOn(target, choice, seed, progressListener());
  }>("raceOn(target, counterexamples, seed)");
  expose<riddleOf>("riddleOf(difficulty, seed)");
  expose<counterexampleTo>("counterexampleTo(hypothesis, target, counterexamples, seed)");
}

}  // namespace obdd::js
