#include "core/explain/decision.hpp"

#include <algorithm>
#include <format>

#include "core/bdd/error.hpp"

namespace obdd::explain {
namespace {

constexpr std::uint32_t never = 1 << 30;

std::vector<bool> membersOf(const FeatureGraph& graph, const Features& features) {
  std::vector<bool> isMember(graph.layers());
  for (const Layer layer : features) isMember.at(layer) = true;
  return isMember;
}

// From each node, the fewest changes that lead to the other decision; `never` if the fixed features forbid
// it.
std::vector<std::uint32_t> changesToFlip(const FeatureGraph& graph, const Instance& instance,
                                         const std::vector<bool>& isFixed) {
  std::vector<std::uint32_t> changes(graph.idCount());
  changes[graph.sinkFrom(graph.root(), instance)] = never;
  for (NodeId id = sinkCount; id < graph.idCount(); ++id) {
    changes[id] = changes[graph.child(id, instance[graph.layer(id)])];
    if (isFixed[graph.layer(id)]) continue;
    for (const NodeId child : graph.children(id)) changes[id] = std::min(changes[id], changes[child] + 1);
  }
  return changes;
}

}  // namespace

void checkInstance(const FeatureGraph& graph, const Instance& instance) {
  if (instance.size() != graph.layers())
    throw Error(std::format("The instance has {} features, not {}.", instance.size(), graph.layers()));
  for (Layer layer = 0; layer < graph.layers(); ++layer) {
    if (instance[layer] >= graph.arity(layer))
      throw Error(std::format("Feature {} has only {} states.", layer + 1, graph.arity(layer)));
  }
}

std::optional<Instance> counterfactual(const FeatureGraph& graph, const Instance& instance,
                                       const Features& fixed) {
  const std::vector<std::uint32_t> changes = changesToFlip(graph, instance, membersOf(graph, fixed));
  if (changes[graph.root()] == never) return {};
  Instance changed = instance;
  for (NodeId id = graph.root(); !isSink(id);) {
    State& state = changed[graph.layer(id)];
    if (changes[graph.child(id, state)] != changes[id]) {
      const std::span children = graph.children(id);
      state = std::ranges::min_element(children, {}, [&](NodeId child) { return changes[child]; }) -
              children.begin();
    }
    id = graph.child(id, state);
  }
  return changed;
}

// Going down, a feature is dropped unless that lets some path reach a node from which the decision can flip.
// What lies below is still as in `sufficient`, so one table serves for every feature.
Features reasonWithin(const FeatureGraph& graph, const Instance& instance, const Features& sufficient) {
  const std::vector<std::uint32_t> changes = changesToFlip(graph, instance, membersOf(graph, sufficient));
  const auto canFlip = [&](NodeId id) { return changes[id] != never; };
  std::vector<std::vector<NodeId>> reached(graph.layers() + 1);
  std::vector<bool> isReached(graph.idCount());
  const auto reach = [&](NodeId id) {
    if (!isReached[id]) reached[graph.layer(id)].push_back(id);
    isReached[id] = true;
  };
  reach(graph.root());
  Features reason;
  for (Layer layer = 0; layer < graph.layers(); ++layer) {
    const bool needed = std::ranges::any_of(
        reached[layer], [&](NodeId id) { return std::ranges::any_of(graph.children(id), canFlip); });
    if (needed) reason.push_back(layer);
    for (const NodeId id : reached[layer]) {
      if (needed) {
        reach(graph.child(id, instance[layer]));
      } else {
        std::ranges::for_each(graph.children(id), reach);
      }
    }
  }
  return reason;
}

Features oneReason(const FeatureGraph& graph, const Instance& instance) {
  // The features on the instance's own path suffice.
  Features tested;
  for (NodeId id = graph.root(); !isSink(id); id = graph.child(id, instance[graph.layer(id)]))
    tested.push_back(graph.layer(id));
  return reasonWithin(graph, instance, tested);
}

Features necessaryFeatures(const FeatureGraph& graph, const Instance& instance) {
  const std::vector<std::uint32_t> changes =
      changesToFlip(graph, instance, std::vector(graph.layers(), true));
  Features necessary;
  for (NodeId id = graph.root(); !isSink(id); id = graph.child(id, instance[graph.layer(id)])) {
    if (std::ranges::any_of(graph.children(id), [&](NodeId child) { return changes[child] == 0; }))
      necessary.push_back(graph.layer(id));
  }
  return necessary;
}

}  // namespace obdd::explain
