#include "core/bdd/feature_graph.hpp"

namespace obdd {

std::vector<EncodedFeature> featuresIn(const Diagram& diagram) {
  if (diagram.features) return *diagram.features;
  std::vector<EncodedFeature> features;
  features.reserve(diagram.variables.size());
  for (const std::string& name : diagram.variables) features.push_back({name, {"0", "1"}, {name}});
  return features;
}

FeatureGraph::FeatureGraph(const Diagram& diagram) {
  std::vector<Layer> layerAt;  // for each level
  std::vector<Level> ends;     // for each layer, the level below its last
  for (const EncodedFeature& feature : featuresIn(diagram)) {
    layerAt.insert(layerAt.end(), feature.variables.size(), layers());
    ends.push_back(layerAt.size());
    arities_.push_back(feature.states.size());
  }
  const auto exitOf = [&](NodeId id, Layer layer, State state) {
    while (diagram.level(id) < ends[layer])
      id = diagram.node(id).child((state >> (ends[layer] - 1 - diagram.level(id)) & 1) != 0);
    return id;
  };

  // The nodes that remain are those at which a path enters a feature.
  std::vector<bool> isEntry(diagram.idCount());
  isEntry[diagram.root] = true;
  for (const Node& node : diagram.nodes) {
    for (const NodeId child : {node.low, node.high})
      if (diagram.level(child) >= ends[layerAt[node.level]]) isEntry[child] = true;
  }

  layers_.assign(sinkCount, layers());
  std::vector<NodeId> newId(diagram.idCount());
  newId[1] = 1;
  for (NodeId id = sinkCount; id < diagram.idCount(); ++id) {
    if (!isEntry[id]) continue;
    const Layer layer = layerAt[diagram.level(id)];
    for (State state = 0; state < arity(layer); ++state) edges_.push_back(newId[exitOf(id, layer, state)]);
    newId[id] = idCount();
    layers_.push_back(layer);
    origins_.push_back(id);
    firstEdges_.push_back(edges_.size());
  }
  root_ = newId[diagram.root];
}

}  // namespace obdd
