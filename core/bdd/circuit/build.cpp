#include "core/bdd/circuit/build.hpp"

#include <algorithm>

#include "core/bdd/builder.hpp"
#include "core/bdd/circuit/start_order.hpp"
#include "core/bdd/circuit/threshold.hpp"
#include "core/bdd/operations.hpp"
#include "core/bdd/sifting.hpp"

namespace obdd {
namespace {

using Kind = Circuit::Kind;

constexpr std::size_t firstSiftingAt = 4'000;
constexpr std::uint64_t siftingWork = 150'000'000;  // a few seconds, so that a refusal stays quick

class CircuitBuilder {
 public:
  // While `siftingBudget` lasts, the order may change.
  CircuitBuilder(const Circuit& circuit, std::vector<Level> levels, std::uint64_t siftingBudget,
                 const OnProgress& onProgress)
      : circuit_(circuit),
        levels_(std::move(levels)),
        siftingBudget_(siftingBudget),
        onProgress_(onProgress),
        manager_(onProgress),
        values_(circuit.size()) {
    if (siftingBudget > 0) manager_.limitTo(room_ = firstSiftingAt);
  }

  Forest build(Wire output) {
    const std::vector<std::uint32_t> cone = circuit_.cone({&output, 1});
    std::vector<std::uint32_t> readers(circuit_.size());
    for (const std::uint32_t index : cone) {
      for (const Wire operand : circuit_.operands(circuit_.gate(index))) ++readers[operand.gate()];
    }
    for (const std::uint32_t index : cone) {
      const Circuit::Gate& gate = circuit_.gate(index);
      const Bdd value = evaluate(gate);
      values_[index] = value;
      for (const Wire operand : circuit_.operands(gate)) {
        if (--readers[operand.gate()] == 0) values_[operand.gate()] = {};
      }
    }
    const Bdd root = valueOf(output);
    return manager_.forest({&root, 1});
  }

  const std::vector<Level>& levels() const { return levels_; }

 private:
  Bdd valueOf(Wire wire) const { return values_[wire.gate()].negatedIf(wire.negated()); }

  Bdd evaluate(const Circuit::Gate& gate) {
    const std::span<const Wire> operands = circuit_.operands(gate);
    if (gate.kind == Kind::input) return attempt([&] { return manager_.variable(levels_[gate.index]); });
    if (gate.kind == Kind::threshold) {
      return attempt([&] {
        std::vector<Bdd> functions(operands.size());
        std::ranges::transform(operands, functions.begin(), [&](Wire wire) { return valueOf(wire); });
        return buildThreshold(manager_, functions, circuit_.thresholdOf(gate));
      });
    }
    return operands.empty() ? Bdd::constant(gate.kind == Kind::conjunction) : combine(gate.kind, operands);
  }

  // Joins operands from the bottom level up, so that each step leaves most of the last result alone. Where
  // a step was costly all the same, the next operands first join one another, and then go in together.
  Bdd combine(Kind kind, std::span<const Wire> operands) {
    sorted_.assign_range(operands);
    std::ranges::sort(sorted_, std::greater(), [&](Wire wire) { return std::pair(manager_.top(valueOf(wire)), wire); });
    const auto joinLastTwo = [&] {
      const std::uint64_t before = manager_.steps();
      const Bdd joined = attempt([&] {
        const Bdd f = values_.end()[-2];
        return kind == Kind::parity ? manager_.exclusiveOr(f, values_.back()) : manager_.conjoin(f, values_.back());
      });
      values_.pop_back();
      costs_.pop_back();
      values_.back() = joined;
      costs_.back() = manager_.steps() - before + 1;
    };
    for (const Wire operand : sorted_) {
      values_.push_back(valueOf(operand));
      costs_.push_back(1);
      while (costs_.size() > 1 && 64 * costs_.back() >= costs_.end()[-2]) joinLastTwo();
    }
    while (costs_.size() > 1) joinLastTwo();
    const Bdd result = values_.back();
    values_.pop_back();
    costs_.clear();
    return result;
  }

  // Runs `operation`, which takes its arguments from values_. If it runs out of room, makes some.
  Bdd attempt(const auto& operation) {
    if (manager_.crowded()) manager_.collect(values_);
    while (true) {
      const std::size_t before = manager_.size();
      try {
        return operation();
      } catch (const TooManyNodes&) {
        manager_.collect(values_);
        // Unless garbage took a fair part of the room, trying again would only fail again.
        const bool hopeless = before < manager_.size() + room_ / 4;
        if (hopeless && room_ == limits::nodes) throw;
        if (hopeless) reorder();
      }
    }
  }

  void reorder() {
    const Forest live = manager_.forest(values_);
    Swapper swapper(live.nodes, live.roots);
    siftOnce(swapper, siftingBudget_, onProgress_);
    siftingBudget_ -= std::min(siftingBudget_, swapper.work());
    const std::vector<Level> moved = swapper.levels(levels_.size());
    for (Level& level : levels_) level = moved[level];
    manager_ = Manager(onProgress_);
    values_ = manager_.add(swapper.forest(moved));
    // The room always grows, so an operation that no sifting helps gets through in the end.
    room_ = std::max(room_ + room_ / 4, 3 * manager_.size());
    if (siftingBudget_ == 0 || room_ > limits::nodes / 4) room_ = limits::nodes;
    manager_.limitTo(room_);
  }

  const Circuit& circuit_;
  std::vector<Level> levels_;  // by input
  std::uint64_t siftingBudget_;
  const OnProgress& onProgress_;
  Manager manager_;
  std::size_t room_ = limits::nodes;
  std::vector<Bdd> values_;  // all that is alive: each gate's function, then combine's partial results
  std::vector<std::uint64_t> costs_;  // of those partial results
  std::vector<Wire> sorted_;
};

}  // namespace

Diagram buildInOrder(const Circuit& circuit, Wire output, const std::vector<std::string>& order,
                     const OnProgress& onProgress) {
  Forest built = CircuitBuilder(circuit, levelsIn(order, circuit.inputs()), 0, onProgress).build(output);
  return {order, built.roots[0], std::move(built.nodes)};
}

Diagram buildInAnyOrder(const Circuit& circuit, Wire output, const OnProgress& onProgress) {
  CircuitBuilder builder(circuit, guessLevels(circuit, output), siftingWork, onProgress);
  Forest built = builder.build(output);
  const Diagram diagram{rearranged(circuit.inputs(), builder.levels()), built.roots[0], std::move(built.nodes)};
  Swapper swapper(diagram);
  siftOnce(swapper, siftingWork / 4, onProgress);
  return swapper.diagram(diagram);
}

}  // namespace obdd
