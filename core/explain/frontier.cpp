#include "core/explain/frontier.hpp"

#include <algorithm>

namespace obdd::explain {
namespace {

constexpr NodeId lost = 0;
constexpr NodeId safe = 1;

Frontier frontierOf(std::vector<NodeId> ids) {
  if (std::ranges::contains(ids, lost)) return {lost};
  std::erase(ids, safe);
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  return ids;
}

}  // namespace

Frontiers::Frontiers(const FeatureGraph& graph, const Instance& instance)
    : choices_{{graph.layers(), {lost}, {lost}, hopeless}, {graph.layers(), {}, {}, 0}} {
  std::vector<NodeId> newId(graph.idCount(), lost);
  newId[graph.sinkFrom(graph.root(), instance)] = safe;
  ankerl::unordered_dense::map<Frontier, NodeId, FrontierHash> known;
  for (NodeId id = sinkCount; id < graph.idCount(); ++id) {
    const Layer layer = graph.layer(id);
    const NodeId kept = newId[id] = newId[graph.child(id, instance[layer])];
    if (kept == lost) continue;
    std::vector<NodeId> children;
    for (const NodeId child : graph.children(id)) children.push_back(newId[child]);
    Choice choice{layer, frontierOf({kept}), frontierOf(std::move(children))};
    if (choice.ifFixed == choice.ifFree) continue;
    // The bound lets each path choose for itself what to fix, where a reason must serve them all.
    choice.atLeast = std::min(1 + atLeast(choice.ifFixed), atLeast(choice.ifFree));
    Frontier key = choice.ifFree;
    key.insert(key.end(), {kept, layer});
    const auto [place, isNew] = known.try_emplace(std::move(key), choices_.size());
    if (isNew) choices_.push_back(std::move(choice));
    newId[id] = place->second;
  }
  start_ = frontierOf({newId[graph.root()]});
}

Frontier Frontiers::after(const Frontier& frontier, Layer layer, bool fixed) const {
  std::vector<NodeId> next;
  next.reserve(2 * frontier.size());
  for (const NodeId id : frontier) {
    const Choice& choice = choices_[id];
    if (choice.layer == layer) {
      next.append_range(fixed ? choice.ifFixed : choice.ifFree);
    } else {
      next.push_back(id);
    }
  }
  return frontierOf(std::move(next));
}

Layer Frontiers::top(const Frontier& frontier) const {
  Layer layer = choices_[safe].layer;
  for (const NodeId id : frontier) layer = std::min(layer, choices_[id].layer);
  return layer;
}

std::uint32_t Frontiers::atLeast(const Frontier& frontier) const {
  std::uint32_t most = 0;
  for (const NodeId id : frontier) most = std::max(most, choices_[id].atLeast);
  return most;
}

}  // namespace obdd::explain
