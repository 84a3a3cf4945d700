#include "core/bayes/paper/polynomial.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>

#include "core/bdd/error.hpp"

namespace obdd::bayes {
namespace {

// How many times the coefficients can outweigh the range of the weights. A table over k features spreads
// over coefficients that sum to 3^k times its largest entry, and a zero counts as the whole range.
double headroomFor(const Classifier& classifier) {
  double widest = 1;
  double ofZeros = 0;
  for (const Factor& factor : classifier.factors) {
    const double spread = std::pow(3, factor.scope.size());
    widest = std::max(widest, spread);
    if (std::ranges::any_of(factor.table,
                            [](Mass entry) { return entry.negative == 0 || entry.positive == 0; }))
      ofZeros += spread;
  }
  return 2 * (widest + ofZeros);
}

// Section 4.1: in place of a certainty, a weight that all others together cannot outvote.
void makeFinite(Weights& weights) {
  Weight overwhelming = std::abs(weights.constant) + 1;
  for (const std::vector<Weight>& table : weights.tables) {
    Weight largest = 0;
    for (const Weight weight : table) largest = std::max(largest, isCertain(weight) ? 0 : std::abs(weight));
    overwhelming += largest;
  }
  for (std::vector<Weight>& table : weights.tables) {
    for (Weight& weight : table) weight = std::clamp(weight, -overwhelming, overwhelming);
  }
}

// Multiplies out the indicators x and 1 - x: each entry becomes the coefficient of the features that are 1 in
// it.
void expand(std::vector<Weight>& table) {
  for (std::size_t bit = 1; bit < table.size(); bit *= 2) {
    for (std::size_t entry = 0; entry < table.size(); ++entry) {
      if ((entry & bit) != 0) table[entry] -= table[entry ^ bit];
    }
  }
}

std::vector<FeatureId> onesOf(std::size_t entry, std::span<const FeatureId> scope) {
  std::vector<FeatureId> ones;
  for (std::size_t index = scope.size(); index-- > 0; entry /= 2) {
    if (entry % 2 == 1) ones.push_back(scope[index]);
  }
  std::ranges::sort(ones);
  return ones;
}

}  // namespace

void refusePaperMethod(const std::string& cause) {
  throw Error(Fault::limit, std::format("The paper's method cannot compile this classifier: {}. "
                                        "Use the compact method, which has the same guarantee.",
                                        cause));
}

Polynomial polynomialOf(const Classifier& classifier) {
  for (const auto& [name, states] : classifier.features) {
    if (states.size() != 2)
      refusePaperMethod(
          std::format("it needs two states for every feature, and \"{}\" has {}", name, states.size()));
  }
  Weights weights = weightsOf(classifier, headroomFor(classifier));
  makeFinite(weights);
  std::map<std::vector<FeatureId>, Weight> coefficients = {{{}, weights.constant}};
  for (std::size_t index = 0; index < weights.tables.size(); ++index) {
    std::vector<Weight>& table = weights.tables[index];
    expand(table);
    for (std::size_t entry = 0; entry < table.size(); ++entry) {
      coefficients[onesOf(entry, classifier.factors[index].scope)] += table[entry];
      if (coefficients.size() > mostTerms)
        refusePaperMethod(std::format("its polynomial has more than {} terms", mostTerms));
    }
  }
  Polynomial polynomial{.features = classifier.features, .perNat = weights.perNat};
  for (const auto& [features, coefficient] : coefficients) {
    if (coefficient != 0) polynomial.terms.push_back({features, coefficient});
  }
  std::ranges::stable_sort(polynomial.terms, {}, [](const Term& term) { return term.features.size(); });
  return polynomial;
}

Ladder ladderOf(const Polynomial& polynomial, const Order& order) {
  Scopes scopes;
  for (const Term& term : polynomial.terms) scopes.push_back(term.features);
  Ladder ladder =
      unroll(polynomial.features, scopes, order, [&](std::size_t index, const Instance& instance) {
        const auto& [features, coefficient] = polynomial.terms[index];
        return Edge{
            std::ranges::all_of(features, [&](FeatureId id) { return instance[id] == 1; }) ? coefficient : 0};
      });
  ladder.perNat = polynomial.perNat;
  return ladder;
}

}  // namespace obdd::bayes
