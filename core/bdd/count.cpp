#include "core/bdd/count.hpp"

#include "core/bdd/feature_graph.hpp"

namespace obdd {
namespace {

BigInt countInstances(const FeatureGraph& graph) {
  // Each node's models are counted among all instances, so an edge that skips layers needs no factor.
  BigInt all = 1;
  for (Layer layer = 0; layer < graph.layers(); ++layer) all *= graph.arity(layer);
  std::vector<BigInt> models = {0, all};
  for (NodeId id = sinkCount; id < graph.idCount(); ++id) {
    BigInt sum = 0;
    for (const NodeId child : graph.children(id)) sum += models[child];
    models.emplace_back(sum / graph.children(id).size());
  }
  return models[graph.root()];
}

}  // namespace

std::vector<BigInt> modelsBelow(const Diagram& diagram) {
  std::vector<BigInt> models = {0, 1};
  models.reserve(diagram.idCount());
  for (const Node& node : diagram.nodes) {
    // Each level that an edge skips doubles its models.
    const auto through = [&](NodeId child) -> BigInt {
      return models[child] << (diagram.level(child) - node.level - 1);
    };
    models.emplace_back(through(node.low) + through(node.high));
  }
  return models;
}

BigInt countModels(const Diagram& diagram) {
  if (diagram.features) return countInstances(FeatureGraph(diagram));
  return modelsBelow(diagram)[diagram.root] << diagram.level(diagram.root);
}

}  // namespace obdd
