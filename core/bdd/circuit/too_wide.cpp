#include "core/bdd/circuit/too_wide.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <cmath>

#include "core/bdd/random.hpp"

namespace obdd {
namespace {

using Kind = Circuit::Kind;
using Lanes = std::uint64_t;  // a signal's value on each of the suffixes

constexpr double mostWork = 1e9;  // operands read, for one length of prefix
constexpr Level lengthsTried = 7;

constexpr Lanes everywhere(bool value) { return value ? ~Lanes{0} : 0; }

class Simulation {
 public:
  Simulation(const Circuit& circuit, Wire output)
      : circuit_(circuit), output_(output), cone_(circuit.cone({&output, 1})), values_(circuit.size()) {}

  // Infinite with a weighted sum, which has no quick way to run on 64 assignments at once.
  double work() const {
    double operands = 0;
    for (const std::uint32_t index : cone_) {
      const Circuit::Gate& gate = circuit_.gate(index);
      operands += gate.kind == Kind::threshold ? INFINITY : gate.count + 1.0;
    }
    return operands;
  }

  Lanes run(const std::vector<Lanes>& inputs) {
    for (const std::uint32_t index : cone_) {
      const Circuit::Gate& gate = circuit_.gate(index);
      const bool isAnd = gate.kind == Kind::conjunction;
      Lanes value = gate.kind == Kind::input ? inputs[gate.index] : everywhere(isAnd);
      for (const Wire operand : circuit_.operands(gate))
        value = isAnd ? value & valueOf(operand) : value ^ valueOf(operand);
      values_[index] = value;
    }
    return valueOf(output_);
  }

 private:
  Lanes valueOf(Wire wire) const { return values_[wire.gate()] ^ everywhere(wire.negated()); }

  const Circuit& circuit_;
  Wire output_;
  std::vector<std::uint32_t> cone_;
  std::vector<Lanes> values_;
};

bool allDiffer(Simulation& simulation, const std::vector<Level>& levels, Level length, std::size_t prefixes) {
  Random random(length);
  std::vector<Lanes> inputs(levels.size());
  for (Lanes& lanes : inputs) lanes = random.bits();
  ankerl::unordered_dense::set<Lanes> seen;
  while (seen.size() < prefixes) {
    for (std::size_t input = 0; input < inputs.size(); ++input) {
      if (levels[input] < length) inputs[input] = everywhere(random.bit());
    }
    if (!seen.insert(simulation.run(inputs)).second) return false;
  }
  return true;
}

}  // namespace

bool surelyWiderThan(std::size_t nodes, const Circuit& circuit, Wire output, const std::vector<Level>& levels) {
  const auto prefixes = static_cast<std::size_t>(std::sqrt(2.0 * 32 * (nodes + sinkCount))) + 2;  // e^-32
  Simulation simulation(circuit, output);
  if (simulation.work() * prefixes > mostWork) return false;
  std::vector<Level> sorted = levels;
  std::ranges::sort(sorted);
  for (Level share = 1; share <= lengthsTried && !sorted.empty(); ++share) {
    if (allDiffer(simulation, levels, sorted[sorted.size() * share / (lengthsTried + 1)], prefixes)) return true;
  }
  return false;
}

}  // namespace obdd
