#include <doctest/doctest.h>

#include "core/bayes/show/differences.hpp"
#include "core/bayes/show/stages.hpp"
#include "tests/core/bayes/enumeration.hpp"

namespace obdd::test {

using namespace bayes;

TEST_CASE("show: the likeliest differences and their total are those that enumeration finds") {
  Random random(8);
  for (int round = 0; round < 60; ++round) {
    const Sample sample =
        randomSample({.features = 7, .mostStates = 2U + round % 2, .zeros = round % 3 == 0}, random);
    const Compiled compiled = compile(sample.classifier, {.epsilon = 0.1});
    const Encoding encoding(sample.classifier.features, compiled.order);
    std::vector<double> expected;
    for (const Case& each : sample.cases) {
      if (each.posterior && encoding.evaluate(compiled.diagram, each.instance) != each.decision)
        expected.push_back(each.probability);
    }
    std::ranges::sort(expected, std::greater());
    const auto [likeliest, error] = differencesOf(sample.classifier, compiled, 5);
    CHECK(std::abs(error.value() - std::reduce(expected.begin(), expected.end())) < 1e-12);
    REQUIRE(likeliest.size() == std::min<std::size_t>(5, expected.size()));
    for (std::size_t rank = 0; rank < likeliest.size(); ++rank)
      CHECK(std::abs(likeliest[rank].verdict.probability / expected[rank] - 1) < 1e-6);
  }
}

TEST_CASE("show: an instance's word follows the diagram, and its last sum is its log-odds") {
  Random random(9);
  const Sample sample = randomSample({.features = 5, .mostStates = 5}, random);
  const Compiled compiled = compile(sample.classifier, {});
  for (const Case& each : sample.cases) {
    const Journey journey = journeyOf(sample.classifier, compiled.order, each.instance);
    CHECK(evaluate(compiled.diagram, journey.word) == each.decision);
    CHECK(std::abs(1 / (1 + std::exp(-journey.sums.back())) - each.posterior.value()) < 1e-12);
  }
}

}  // namespace obdd::test
