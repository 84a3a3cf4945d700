#include <doctest/doctest.h>

#include "core/bdd/circuit/build.hpp"
#include "tests/core/truth_table.hpp"

namespace obdd::test {

TEST_CASE("a circuit that outgrows the first room is reordered on the way, and keeps its function") {
  Random random(21);
  for (int round = 0; round < 4; ++round) {
    Circuit circuit;
    std::vector<Wire> inputs;
    for (const std::string& name : names(36)) inputs.push_back(circuit.input(name));
    const auto pick = [&] { return inputs[random.below(inputs.size())].negatedIf(random.bit()); };
    std::vector<Wire> clauses(50);
    for (Wire& clause : clauses)
      clause = circuit.any(std::vector{pick(), pick(), circuit.differ(pick(), pick())});
    const Wire output = circuit.all(clauses);
    const Diagram found = buildInAnyOrder(circuit, output);
    CHECK(found.size() > 4000);
    CHECK(found == buildOutput(circuit, output, found.variables, IfTooLarge::refuse));
  }
}

TEST_CASE("a chain of gates far deeper than the stack is built") {
  Circuit circuit;
  const Wire a = circuit.input("a");
  Wire chain = circuit.input("b");
  for (int gate = 0; gate < 200'001; ++gate) chain = circuit.differ(chain, a);
  CHECK(tableOf(buildOutput(circuit, chain, {"a", "b"}, IfTooLarge::refuse)) == "0110");
}

}  // namespace obdd::test
