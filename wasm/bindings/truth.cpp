// A function's values, one assignment at a time.
#include "core/bdd/operations.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {
namespace {

std::vector<bool> labelsOf(const Diagram& diagram, const std::vector<Word>& assignments) {
  std::vector<bool> labels;
  for (const Word& assignment : assignments) {
    checkAssignment(assignment, diagram.variables.size(), "The word");
    labels.push_back(evaluate(diagram, assignment));
  }
  return labels;
}

Diagram flippedAt(const Diagram& diagram, const Word& assignment) {
  return difference(diagram, diagramOfModels(diagram.variables, {assignment}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(truth) {
  expose<labelsOf>("labelsOf(diagram, assignments)");
  expose<flippedAt>("flippedAt(diagram, assignment)");
}

}  // namespace obdd::js
