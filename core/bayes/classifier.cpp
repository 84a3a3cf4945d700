#include "core/bayes/classifier.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "core/bayes/weights.hpp"
#include "core/bdd/error.hpp"

namespace obdd::bayes {
namespace {

// The table of `child`, with the class taken out of its scope and into its entries.
Factor factorOf(const Network& network, VariableId child, VariableId classId, std::uint32_t positive) {
  const Variable& variable = network.variables[child];
  std::vector<VariableId> family = variable.parents;
  family.push_back(child);
  Factor factor;
  std::size_t stride = 0;  // from an entry to the one for the next class; 0 if the class is not in the family
  for (const VariableId id : family) {
    stride = id == classId ? 1 : stride * network.variables[id].states.size();
    if (id != classId) factor.scope.push_back(id - (id > classId ? 1 : 0));
  }
  for (std::size_t entry = 0; entry < variable.table.size(); ++entry) {
    if (stride != 0 && entry / stride % 2 == 1) continue;
    factor.table.push_back(
        {variable.table[entry + (1 - positive) * stride], variable.table[entry + positive * stride]});
  }
  return factor;
}

Verdict verdictOn(const Classifier& classifier, const Weights& weights, const Instance& instance) {
  Mass logs;  // the products themselves could underflow
  Weight sum = weights.constant;
  for (std::size_t index = 0; index < classifier.factors.size(); ++index) {
    const Factor& factor = classifier.factors[index];
    const std::size_t entry = entryOf(classifier.features, factor.scope, instance);
    logs += {std::log(factor.table[entry].negative), std::log(factor.table[entry].positive)};
    sum = plus(sum, weights.tables[index][entry]);
  }
  Verdict verdict{.decision = sum >= 0, .probability = std::exp(logs.negative) + std::exp(logs.positive)};
  if (std::isfinite(logs.negative) || std::isfinite(logs.positive))
    verdict.posterior = 1 / (1 + std::exp(logs.negative - logs.positive));
  return verdict;
}

}  // namespace

Classifier classifierOf(const Network& network, const Target& target) {
  const VariableId classId = variableNamed(network, target.className);
  const Variable& classVariable = network.variables[classId];
  const std::uint32_t positive = stateNamed(classVariable.name, classVariable.states, target.positive);
  if (classVariable.states.size() != 2) {
    throw Error(std::format("The class \"{}\" must have two states, but has {}.", classVariable.name,
                            classVariable.states.size()));
  }
  Classifier classifier{.threshold = target.threshold.value_or(0.5)};
  const bool inRange = classifier.threshold > 0 && classifier.threshold < 1;
  if (!inRange)
    throw Error(std::format("The threshold must be above 0 and below 1, not {}.", classifier.threshold));
  for (VariableId id = 0; id < network.variables.size(); ++id) {
    const Variable& variable = network.variables[id];
    if (id != classId) classifier.features.push_back({variable.name, variable.states});
    classifier.factors.push_back(factorOf(network, id, classId, positive));
  }
  return classifier;
}

std::size_t entryOf(std::span<const Feature> features, std::span<const FeatureId> scope,
                    const Instance& instance) {
  std::size_t entry = 0;
  for (const FeatureId feature : scope) entry = entry * features[feature].states.size() + instance[feature];
  return entry;
}

std::vector<Verdict> classify(const Classifier& classifier, const std::vector<Instance>& instances) {
  const Weights weights = weightsOf(classifier);
  std::vector<Verdict> verdicts;
  verdicts.reserve(instances.size());
  for (const Instance& instance : instances) verdicts.push_back(verdictOn(classifier, weights, instance));
  return verdicts;
}

}  // namespace obdd::bayes
