// The questions about a diagram as a whole. Chances are over uniformly drawn instances.
#pragma once

#include "core/bdd/progress.hpp"
#include "core/explain/decision.hpp"

namespace obdd::explain {

// The most pairs of nodes that one feature may need compared.
inline constexpr std::size_t mostPairs = 12'000'000;

// What moving a feature on to a later state can do to the decision. All but `mixed` are monotone.
enum class Trend { unused, increasing, decreasing, mixed };

struct Role {
  Trend trend = Trend::unused;
  // The chance that the decision flips when the feature moves to another state, drawn uniformly too.
  double influence = 0;
  // Instances in which moving the feature on to its next state turns the decision to 1, and to 0.
  std::optional<Instance> rise;
  std::optional<Instance> fall;
};

struct Overview {
  double positive = 0;      // the chance of the decision 1
  std::vector<Role> roles;  // for each layer
};

Overview overviewOf(const FeatureGraph& graph, const OnProgress& onProgress = {});

}  // namespace obdd::explain
