#include <doctest/doctest.h>

#include <bit>

#include "core/bayes/compile.hpp"
#include "core/bdd/count.hpp"
#include "core/explain/overview.hpp"
#include "core/explain/positive_rate.hpp"
#include "core/explain/reasons.hpp"
#include "tests/core/bayes/enumeration.hpp"
#include "tests/core/explain/decision_table.hpp"

using namespace obdd;
using namespace obdd::explain;
using namespace obdd::test;

namespace {

// Calls `check` with 300 seeded tables, and a few instances of each.
template <class Check>
void forManyInstances(Check check) {
  Random random(6);
  for (int round = 0; round < 300; ++round) {
    const DecisionTable table = randomDecisionTable(random);
    const FeatureGraph graph(table.diagram);
    for (int tries = 0; tries < 4; ++tries) {
      CAPTURE(round);
      check(table, graph, table.instances[random.below(table.instances.size())]);
    }
  }
}

// "Some group is all ones", over `count` variables.
Diagram someGroupIsFull(std::uint32_t count, std::uint32_t groupSize) {
  Builder builder;
  NodeId rest = 0;
  for (Level end = count; end > 0; end -= groupSize) {
    NodeId id = 1;
    for (Level level = end; level-- > end - groupSize;) id = builder.node(level, rest, id);
    rest = id;
  }
  return builder.finish(rest, std::vector<std::string>(count));
}

}  // namespace

TEST_CASE("explain: pages hold every sufficient reason once, shortest first") {
  std::uint32_t pageSize = 0;
  forManyInstances([&](const DecisionTable& table, const FeatureGraph& graph, const Instance& instance) {
    pageSize = pageSize % 4 + 1;
    std::vector<Features> listed;
    for (ReasonPage page{.rest = Rest::more}; page.rest != Rest::none;) {
      page = reasonsAfter(graph, instance, listed.empty() ? std::nullopt : std::optional(listed.back()),
                          pageSize);
      REQUIRE(!page.reasons.empty());
      REQUIRE((page.rest == Rest::none || page.reasons.size() == pageSize));
      listed.append_range(page.reasons);
    }
    CHECK(listed == table.reasons(instance));
  });
}

TEST_CASE("explain: one reason, a shortest reason and the necessary features agree with brute force") {
  forManyInstances([](const DecisionTable& table, const FeatureGraph& graph, const Instance& instance) {
    const std::vector<Features> reasons = table.reasons(instance);
    CHECK(std::ranges::contains(reasons, oneReason(graph, instance)));
    const ShortestReason shortest = shortestReason(graph, instance);
    CHECK(shortest.proven);
    CHECK(std::ranges::contains(reasons, shortest.features));
    CHECK(shortest.features.size() == reasons[0].size());
    Features inAll = reasons[0];
    for (const Features& reason : reasons)
      std::erase_if(inAll, [&](Layer layer) { return !std::ranges::contains(reason, layer); });
    CHECK(necessaryFeatures(graph, instance) == inAll);
  });
}

TEST_CASE("explain: a search that is cut short says so, and what it gives is still right") {
  int unproven = 0;
  forManyInstances([&](const DecisionTable& table, const FeatureGraph& graph, const Instance& instance) {
    const std::vector<Features> reasons = table.reasons(instance);
    const ShortestReason found = shortestReason(graph, instance, 0.00005);
    CHECK(std::ranges::contains(reasons, found.features));
    CHECK(found.atLeast <= reasons[0].size());
    CHECK(found.proven == (found.atLeast == found.features.size()));
    unproven += found.proven ? 0 : 1;
    const ReasonPage page = reasonsAfter(graph, instance, {}, 100, 0.0005);
    CHECK(std::ranges::equal(reasons | std::views::take(page.reasons.size()), page.reasons));
    CHECK((page.rest == Rest::unknown || page.reasons == reasons));
  });
  CHECK(unproven > 20);
}

TEST_CASE("explain: a counterfactual keeps the fixed features and changes the fewest others") {
  Random random(7);
  forManyInstances([&](const DecisionTable& table, const FeatureGraph& graph, const Instance& instance) {
    for (const std::uint32_t fixed : {0U, random.below(1 << instance.size())}) {
      int fewest = 0;
      for (const std::uint32_t changed : table.flippingChanges(instance)) {
        if ((changed & fixed) == 0 && (fewest == 0 || std::popcount(changed) < fewest))
          fewest = std::popcount(changed);
      }
      const std::optional<Instance> other = counterfactual(graph, instance, featuresOfMask(fixed));
      REQUIRE(other.has_value() == (fewest > 0));
      if (!other) continue;
      CHECK(table.decisions.at(*other) != table.decisions.at(instance));
      CHECK((differences(instance, *other) & fixed) == 0);
      CHECK(std::popcount(differences(instance, *other)) == fewest);
    }
  });
}

// How often moving one feature to a later state turns the decision on, and off.
static std::pair<double, double> risesAndFalls(const DecisionTable& table, Layer layer, State arity) {
  double rises = 0;
  double falls = 0;
  for (const auto& [instance, decision] : table.decisions) {
    for (Instance later = instance; ++later[layer] < arity;) {
      if (table.decisions.at(later) != decision) ++(decision ? falls : rises);
    }
  }
  return {rises, falls};
}

TEST_CASE("explain: trends, witnesses, influences and counts agree with brute force") {
  Random random(8);
  for (int round = 0; round < 300; ++round) {
    const DecisionTable table = randomDecisionTable(random);
    const FeatureGraph graph(table.diagram);
    const Overview overview = overviewOf(graph);
    const int positives = std::ranges::count(table.decisions | std::views::values, true);
    CHECK(countModels(table.diagram).convert_to<int>() == positives);
    CHECK(overview.positive == doctest::Approx(1.0 * positives / table.instances.size()));
    for (Layer layer = 0; layer < graph.layers(); ++layer) {
      const auto with = [&](Instance instance, State state) {
        instance[layer] = state;
        return table.decisions.at(instance);
      };
      const auto [rises, falls] = risesAndFalls(table, layer, graph.arity(layer));
      const Role& role = overview.roles[layer];
      const Trend trends[2][2] = {{Trend::unused, Trend::decreasing}, {Trend::increasing, Trend::mixed}};
      CHECK(role.trend == trends[rises > 0][falls > 0]);
      const double moves = table.instances.size() * std::max(graph.arity(layer) - 1, 1U);
      CHECK(role.influence == doctest::Approx(2 * (rises + falls) / moves));
      if (role.rise) CHECK((!table.decisions.at(*role.rise) && with(*role.rise, (*role.rise)[layer] + 1)));
      if (role.fall) CHECK((table.decisions.at(*role.fall) && !with(*role.fall, (*role.fall)[layer] + 1)));
    }
  }
}

TEST_CASE("explain: the rate of positive decisions is the mass of the instances that get one") {
  Random random(9);
  for (int round = 0; round < 40; ++round) {
    const Sample sample = randomSample({.features = 5, .mostStates = 4, .zeros = random.bit()}, random);
    bayes::Compiled compiled = bayes::compile(sample.classifier, {});
    compiled.diagram.features = encoded(sample.classifier.features, compiled.order);
    double mass = 0;
    for (const Case& each : sample.cases) mass += each.decision ? each.probability : 0;
    CHECK(positiveRate(compiled.diagram, sample.classifier, compiled.order) == doctest::Approx(mass));
  }
}

TEST_CASE("explain: 2,048 variables overflow no stack, and tiny chances are not taken for none") {
  const Instance ones(2048, 1);
  const FeatureGraph conjunction(someGroupIsFull(2048, 2048));
  CHECK(reasonsAfter(conjunction, ones, {}, 2).reasons.at(0).size() == 2048);
  CHECK(overviewOf(conjunction).roles[0].trend == Trend::increasing);

  // Each of 2^1024 reasons takes one variable from every pair.
  const FeatureGraph pairs(someGroupIsFull(2048, 2));
  const Instance zeros(2048, 0);
  CHECK(shortestReason(pairs, zeros).features.size() == 1024);
  const ReasonPage page = reasonsAfter(pairs, zeros, {}, 3);
  CHECK(page.reasons.size() == 3);
  CHECK(page.rest == Rest::more);
}
