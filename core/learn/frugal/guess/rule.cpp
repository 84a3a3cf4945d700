#include "core/learn/frugal/guess/rule.hpp"

#include <algorithm>
#include <ranges>

#include "core/bdd/builder.hpp"
#include "core/bdd/circuit/threshold.hpp"

namespace obdd::frugal {
namespace {

using Variables = std::vector<std::string>;
constexpr std::size_t mostNodes = 200'000;

// The diagram of a machine that starts in state 0, and whose last state picks a digit of `values`.
std::optional<Diagram> unroll(const Word& values, const Variables& variables, auto next) {
  Builder builder;
  std::vector<NodeId> below;
  for (const char value : values) below.push_back(value == '1' ? 1 : 0);
  for (Level level = variables.size(); level-- > 0;) {
    std::vector<NodeId> row(below.size());
    for (std::size_t state = 0; state < row.size(); ++state)
      row[state] = builder.node(level, below[next(state, 0)], below[next(state, 1)]);
    if (builder.size() > mostNodes) return {};
    below = std::move(row);
  }
  return builder.finish(below[0], variables);
}

std::optional<Diagram> build(const rule::Count& count, const Variables& variables) {
  return unroll(count.values, variables,
                [&](std::size_t ones, std::size_t bit) { return std::min(ones + bit, variables.size()); });
}

std::optional<Diagram> build(const rule::Automaton& automaton, const Variables& variables) {
  return unroll(automaton.accepts, variables,
                [&](std::size_t state, std::size_t bit) { return automaton.next[2 * state + bit]; });
}

std::optional<Diagram> build(const rule::Vote& vote, const Variables& variables) {
  Manager manager;
  manager.limitTo(mostNodes);
  std::vector<Bdd> operands;
  Threshold threshold{.bound = BigInt(vote.quota)};
  for (const double weight : vote.weights) {
    operands.push_back(manager.variable(operands.size()));
    threshold.weights.emplace_back(weight);
  }
  try {
    return manager.diagram(buildThreshold(manager, operands, threshold), variables);
  } catch (const TooManyNodes&) {
    return {};
  }
}

std::optional<Diagram> combine(const std::vector<Cube>& terms, const Variables& variables,
                               Bdd (Manager::*join)(Bdd, Bdd), bool label) {
  Manager manager;
  Bdd sum = Bdd::constant(false);
  for (const Cube& term : terms) {
    Bdd product = Bdd::constant(true);
    for (const auto& [level, positive] : term)
      product = manager.conjoin(product, positive ? manager.variable(level) : !manager.variable(level));
    sum = (manager.*join)(sum, product);
    // A diagram has at most twice the nodes that it has with complemented edges.
    if (2 * manager.size() > mostNodes && manager.diagram(sum, {}).size() > mostNodes) return {};
  }
  return manager.diagram(label ? sum : !sum, variables);
}

std::optional<Diagram> build(const rule::Terms& terms, const Variables& variables) {
  return combine(terms.terms, variables, &Manager::disjoin, terms.label);
}

std::optional<Diagram> build(const rule::Parity& parity, const Variables& variables) {
  return combine(parity.terms, variables, &Manager::exclusiveOr, true);
}

}  // namespace

std::optional<Diagram> diagramOf(const Rule& rule, const Variables& variables) {
  return std::visit([&](const auto& held) { return build(held, variables); }, rule);
}

std::uint32_t stateAfter(const rule::Automaton& automaton, std::string_view bits) {
  std::uint32_t state = 0;
  for (const char bit : bits) state = automaton.next[2 * state + (bit - '0')];
  return state;
}

bool holds(const Cube& term, const Word& word) {
  return std::ranges::all_of(term,
                             [&](Literal literal) { return word[literal.level] == digit(literal.positive); });
}

}  // namespace obdd::frugal
