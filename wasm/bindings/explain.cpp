// Questions put to a diagram. Instances and sets of features go by the diagram's own order of features.
#include <algorithm>

#include "core/explain/overview.hpp"
#include "core/explain/positive_rate.hpp"
#include "core/explain/reasons.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {

// An overview has two instances for each feature, so millions of states. As plain arrays they would hold up
// the page that receives them.
struct Witness {
  explain::Instance states;
};

template <>
struct Convert<Witness> {
  static std::string type() { return "Uint32Array"; }
  static val toJs(const Witness& witness) {
    return val(emscripten::typed_memory_view(witness.states.size(), witness.states.data()))
        .call<val>("slice");
  }
};

struct PackedRole {
  explain::Trend trend;
  double influence;
  std::optional<Witness> rise;
  std::optional<Witness> fall;
};

struct PackedOverview {
  double positive;
  std::vector<PackedRole> roles;
};

struct Explained {
  bool decision = false;
  explain::Features reason;
  explain::Features necessary;
  std::optional<explain::Instance> counterfactual;
};

struct Checked {
  std::optional<explain::Instance> witness;  // if the features are not sufficient
  explain::Features spare;                   // if they are: some that can all be left out, or none
};

namespace {

using namespace explain;

FeatureGraph graphFor(const Diagram& diagram, const Instance& instance) {
  FeatureGraph graph(diagram);
  checkInstance(graph, instance);
  return graph;
}

Explained explainDecision(const Diagram& diagram, const Instance& instance) {
  const FeatureGraph graph = graphFor(diagram, instance);
  return {graph.sinkFrom(graph.root(), instance) == 1, oneReason(graph, instance),
          necessaryFeatures(graph, instance), counterfactual(graph, instance)};
}

Checked checkReason(const Diagram& diagram, const Instance& instance, const Features& features) {
  const FeatureGraph graph = graphFor(diagram, instance);
  Checked checked{counterfactual(graph, instance, features), features};
  const Features needed = checked.witness ? features : reasonWithin(graph, instance, features);
  std::erase_if(checked.spare, [&](Layer layer) { return std::ranges::contains(needed, layer); });
  return checked;
}

ShortestReason shortest(const Diagram& diagram, const Instance& instance, std::optional<double> effort) {
  return shortestReason(graphFor(diagram, instance), instance, effort.value_or(usualEffort),
                        progressListener());
}

ReasonPage page(const Diagram& diagram, const Instance& instance, const std::optional<Features>& last,
                std::uint32_t count, std::optional<double> effort) {
  return reasonsAfter(graphFor(diagram, instance), instance, last, count, effort.value_or(usualEffort),
                      progressListener());
}

PackedOverview overview(const Diagram& diagram) {
  const auto [positive, roles] = overviewOf(FeatureGraph(diagram), progressListener());
  const auto packed = [](const Instance& states) { return Witness{states}; };
  PackedOverview result{positive};
  for (const auto& [trend, influence, rise, fall] : roles)
    result.roles.push_back({trend, influence, rise.transform(packed), fall.transform(packed)});
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(explain) {
  expose<explainDecision>("explainDecision(diagram, instance)");
  expose<checkReason>("checkReason(diagram, instance, features)");
  expose<shortest>("shortestReason(diagram, instance, effort)");
  expose<page>("reasonsAfter(diagram, instance, last, count, effort)");
  expose<overview>("overviewOf(diagram)");
  expose<positiveRate>("positiveRate(diagram, classifier, order)");
  expose<[](const bayes::Classifier& classifier, const Instance& instance) {
    return bayes::classify(classifier, {instance}).front();
  }>("verdictOn(classifier, instance)");
}

}  // namespace obdd::js
