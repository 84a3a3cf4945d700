#include "core/explain/positive_rate.hpp"

#include "core/bayes/ladder.hpp"
#include "core/bdd/feature_graph.hpp"

namespace obdd::explain {

// Pushes mass down the ladder and the diagram together.
double positiveRate(const Diagram& diagram, const bayes::Classifier& classifier, const bayes::Order& order) {
  using Masses = ankerl::unordered_dense::map<std::pair<std::uint32_t, NodeId>, bayes::Mass>;
  const FeatureGraph graph(diagram);
  const bayes::Ladder ladder = bayes::ladderOf(classifier, order);
  double rate = 0;
  Masses next;
  const auto arrive = [&](std::uint32_t block, NodeId id, bayes::Mass mass) {
    if (id == 1) rate += mass.total();
    if (!isSink(id)) next[{block, id}] += mass;
  };
  arrive(ladder.start.to, graph.root(), ladder.start.mass);
  for (Layer layer = 0; layer < graph.layers(); ++layer) {
    for (const auto& [place, mass] : std::exchange(next, {})) {
      State state = 0;
      for (const bayes::Edge& edge : ladder.out(layer, place.first))
        arrive(edge.to, graph.follow(place.second, layer, state++), mass * edge.mass);
    }
  }
  return std::min(rate, 1.0);
}

}  // namespace obdd::explain
