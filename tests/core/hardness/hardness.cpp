#include <doctest/doctest.h>

#include <algorithm>

#include "core/bdd/operations.hpp"
#include "core/hardness/adversary.hpp"
#include "core/hardness/arrangement.hpp"
#include "core/hardness/orders.hpp"
#include "tests/core/truth_table.hpp"

namespace obdd::test {

using namespace hardness;

TEST_CASE("against singletons, membership queries take 2^m - 1 and one equivalence query is enough") {
  std::vector<Diagram> locks;
  std::vector<std::uint32_t> all;
  for (std::uint32_t code = 0; code < 8; ++code) {
    locks.push_back(diagramOfModels(names(3), {wordOf(code, 3)}));
    all.push_back(code);
  }
  std::vector<std::uint32_t> alive = all;
  for (std::uint32_t code = 0; code < 7; ++code) {
    const Reply reply = adversaryOnMember(locks, alive, wordOf(code, 3));
    CHECK(!reply.fact->label);
    alive = reply.alive;
  }
  CHECK(alive == std::vector<std::uint32_t>{7});
  CHECK(!adversaryOnHypothesis(locks, alive, locks[7]).fact);
  CHECK(adversaryOnHypothesis(locks, all, locks[7]).alive.size() == 7);
  CHECK(adversaryOnHypothesis(locks, all, diagramOf("00000000")).alive.size() == 1);
}

TEST_CASE("a diagram teaches every order, and each result has that order's minimum size") {
  Random random(20);
  const Diagram teacher = diagramOf(randomTable(4, random));
  const auto results = learnInEveryOrder(teacher);
  CHECK(results.size() == 24);
  for (const LearnedOrder& result : results)
    CHECK(result.size == minimumSize(tableOf(withOrder(teacher, result.order))));
}

TEST_CASE("a path is best laid out in its own order, and a cycle of n costs 2(n - 1)") {
  CHECK(arrangementCost({{0, 2}, {2, 1}}, {0, 1, 2}) == 3);
  CHECK(bestArrangement({{0, 2}, {2, 1}}, 3) == Arrangement{0, 2, 1});
  const std::vector<Link> cycle = {{0, 2}, {2, 4}, {4, 1}, {1, 3}, {3, 0}};
  CHECK(arrangementCost(cycle, bestArrangement(cycle, 5)) == 8);
}

}  // namespace obdd::test
