#include "core/bdd/manager.hpp"

#include <doctest/doctest.h>

#include "tests/core/truth_table.hpp"

namespace obdd::test {

TEST_CASE("apply agrees with truth tables, and its results are minimal and canonical") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const std::size_t m = round % 11;
    const TruthTable a = randomTable(m, random), b = randomTable(m, random), c = randomTable(m, random);
    Manager manager;
    const Bdd f = manager.add(diagramOf(a)), g = manager.add(diagramOf(b)), h = manager.add(diagramOf(c));
    const auto check = [&](Bdd result, auto rule) {
      TruthTable expected;
      for (std::size_t row = 0; row < a.size(); ++row)
        expected += digit(rule(a[row] == '1', b[row] == '1', c[row] == '1'));
      const Diagram diagram = manager.diagram(result, names(m));
      CHECK(tableOf(diagram) == expected);
      CHECK(diagram.size() == minimumSize(expected));
      CHECK(diagram == diagramOf(expected));
    };
    check(manager.conjoin(f, !g), [](bool x, bool y, bool) { return x && !y; });
    check(manager.disjoin(f, g), [](bool x, bool y, bool) { return x || y; });
    check(manager.exclusiveOr(!f, g), [](bool x, bool y, bool) { return x == y; });
    check(manager.ifThenElse(f, g, h), [](bool x, bool y, bool z) { return x ? y : z; });
  }
}

}  // namespace obdd::test
