#include "core/bdd/count.hpp"

namespace obdd {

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
  return modelsBelow(diagram)[diagram.root] << diagram.level(diagram.root);
}

}  // namespace obdd
