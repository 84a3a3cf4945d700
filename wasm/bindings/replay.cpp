// Runs as the Learn screen sees them.
#include "core/learn/replay.hpp"

#include "core/learn/feedback.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {

EMSCRIPTEN_BINDINGS(replay) {
  expose<[](const Run& run) { return outlineOf(run, progressListener()); }>("outlineOf(run)");
  expose<[](const Run& run, std::uint32_t step) {
    static Player player(progressListener());
    return player.frameOf(run, step);
  }>("frameOf(run, step)");
  expose<[](const Run& run) { return dialogueOf(run, progressListener()); }>("dialogueOf(run)");
  expose<answersUntilHypothesis>("answersUntilHypothesis(run, source)");
  expose<[](LearnerKind learner, const Diagram& target) { return boundsOf(learner, target); }>(
      "boundsOf(learner, target)");
  expose<predictionsOf>("predictionsOf(hypothesis, facts, most)");
  expose<reviewOf>("reviewOf(hypothesis, target)");
}

}  // namespace obdd::js
