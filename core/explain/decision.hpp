// The questions about one decision that a pass or two over the diagram answers.
//
// After Shih, Choi and Darwiche: a set of features is sufficient if the decision stands whatever states
// the others take, and a sufficient reason is such a set from which no feature can be dropped.
#pragma once

#include "core/bdd/feature_graph.hpp"

namespace obdd::explain {

using Instance = std::vector<State>;  // a state for each layer
using Features = std::vector<Layer>;  // top first

// Throws unless `instance` gives each feature one of its states.
void checkInstance(const FeatureGraph& graph, const Instance& instance);

// An instance with the other decision that keeps the `fixed` features and changes as few others as can be.
// There is none exactly if `fixed` is sufficient.
std::optional<Instance> counterfactual(const FeatureGraph& graph, const Instance& instance,
                                       const Features& fixed = {});

// A sufficient reason among the features of a sufficient set.
Features reasonWithin(const FeatureGraph& graph, const Instance& instance, const Features& sufficient);

Features oneReason(const FeatureGraph& graph, const Instance& instance);

// Those in every sufficient reason: changing one of them alone can flip the decision.
Features necessaryFeatures(const FeatureGraph& graph, const Instance& instance);

}  // namespace obdd::explain
