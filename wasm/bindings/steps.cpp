// What the Diagrams screen shows step by step, and what it tells about one node.
#include "core/bdd/count.hpp"
#include "core/bdd/feature_order.hpp"
#include "core/bdd/operations.hpp"
#include "core/bdd/sifting.hpp"
#include "core/formula/write.hpp"
#include "core/steps/apply.hpp"
#include "core/steps/reduction.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {

struct NodeFacts {
  Layer layer;
  std::string models;  // over the features from its layer down
  std::optional<std::string> formula;
};

namespace {

NodeFacts factsAbout(const Diagram& diagram, NodeId id) {
  constexpr std::size_t mostLiterals = 40;
  const Diagram part = subFunction(diagram, id);
  const Layer layer = featureNames(diagram).size() - featureNames(part).size();
  // A formula would speak of encoding bits.
  return {layer, countModels(part).str(),
          part.features ? std::nullopt : formula::shortFormula(part, mostLiterals)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(steps) {
  expose<reductionSteps>("reductionSteps(diagram)");
  expose<applySteps>("applySteps(f, g, connective)");
  expose<restrictSteps>("restrictSteps(f, level, bit)");
  expose<quantifySteps>("quantifySteps(f, level, connective)");
  expose<siftSteps>("siftSteps(diagram, mostSteps)");
  expose<factsAbout>("factsAbout(diagram, id)");
}

}  // namespace obdd::js
