#include "core/bayes/classifier.hpp"

#include <cmath>

#include "core/bayes/weights.hpp"

namespace obdd::bayes {
namespace {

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
