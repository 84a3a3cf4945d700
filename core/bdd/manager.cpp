#include "core/bdd/manager.hpp"

#include <algorithm>
#include <limits>

#include "core/bdd/builder.hpp"
#include "core/bdd/limits.hpp"

namespace obdd {
namespace {

constexpr Bdd zero = Bdd::constant(false);
constexpr Bdd one = Bdd::constant(true);

bool complemented(Bdd f) { return (f.bits & 1) != 0; }
Bdd complementIf(bool condition, Bdd f) { return condition ? !f : f; }

std::uint32_t mix(std::uint32_t a, std::uint32_t b) {
  return (((std::uint64_t{a} << 32) | b) * 0x9E3779B97F4A7C15) >> 36;
}

}  // namespace

Manager::Manager() : nodes_{{std::numeric_limits<Level>::max(), zero, zero}}, unique_(1024), cache_(256) {}

std::uint32_t& Manager::slotOf(const Stored& node) {
  const std::uint32_t mask = unique_.size() - 1;
  for (std::uint32_t at = mix(node.low.bits + node.level * 0x85EBCA6B, node.high.bits);; ++at) {
    std::uint32_t& slot = unique_[at & mask];
    const Stored& held = nodes_[slot];
    if (slot == 0 || (held.low == node.low && held.high == node.high && held.level == node.level))
      return slot;
  }
}

void Manager::grow() {
  unique_.assign(2 * unique_.size(), 0);
  for (std::uint32_t index = 1; index < nodes_.size(); ++index) slotOf(nodes_[index]) = index;
  cache_.assign(unique_.size() / 4, {});
}

Bdd Manager::node(Level level, Bdd low, Bdd high) {
  if (low == high) return low;
  const bool flip = complemented(low);
  const Stored wanted{level, complementIf(flip, low), complementIf(flip, high)};
  if (2 * nodes_.size() > unique_.size()) grow();
  std::uint32_t& slot = slotOf(wanted);
  if (slot == 0) {
    if (nodes_.size() > limits::nodes) refuseMoreNodes();
    nodes_.push_back(wanted);
    slot = nodes_.size() - 1;
  }
  return complementIf(flip, {slot << 1});
}

Bdd Manager::cofactor(Bdd f, Level level, bool bit) const {
  const Stored& node = nodes_[f.bits >> 1];
  return node.level == level ? complementIf(complemented(f), bit ? node.high : node.low) : f;
}

Manager::Remembered& Manager::remembered(Bdd f, Bdd g) {
  return cache_[mix(f.bits, g.bits) & (cache_.size() - 1)];
}

Bdd Manager::conjoin(Bdd f, Bdd g) {
  if (f.bits > g.bits) std::swap(f, g);
  if (f == zero || f == !g) return zero;
  if (f == one || f == g) return g;
  if (const Remembered& known = remembered(f, g); known.f == f && known.g == g) return known.result;

  const Level level = std::min(top(f), top(g));
  const Bdd low = conjoin(cofactor(f, level, false), cofactor(g, level, false));
  const Bdd high = conjoin(cofactor(f, level, true), cofactor(g, level, true));
  const Bdd result = node(level, low, high);
  remembered(f, g) = {f, g, result};
  return result;
}

Bdd Manager::exclusiveOr(Bdd f, Bdd g) {
  // Complements move out of XOR, so four calls share one cache entry.
  const bool flip = complemented(f) != complemented(g);
  f = complementIf(complemented(f), f);
  g = complementIf(complemented(g), g);
  if (f.bits < g.bits) std::swap(f, g);
  if (f == g) return Bdd::constant(flip);
  if (g == zero) return complementIf(flip, f);
  if (const Remembered& known = remembered(f, g); known.f == f && known.g == g) {
    return complementIf(flip, known.result);
  }

  const Level level = std::min(top(f), top(g));
  const Bdd low = exclusiveOr(cofactor(f, level, false), cofactor(g, level, false));
  const Bdd high = exclusiveOr(cofactor(f, level, true), cofactor(g, level, true));
  const Bdd result = node(level, low, high);
  remembered(f, g) = {f, g, result};
  return complementIf(flip, result);
}

Bdd Manager::ifThenElse(Bdd condition, Bdd then, Bdd otherwise) {
  return disjoin(conjoin(condition, then), conjoin(!condition, otherwise));
}

Bdd Manager::add(const Diagram& diagram) {
  std::vector<Bdd> functions = {zero, one};
  functions.reserve(diagram.idCount());
  for (const auto& [level, low, high] : diagram.nodes) {
    functions.push_back(node(level, functions[low], functions[high]));
  }
  return functions[diagram.root];
}

Diagram Manager::diagram(Bdd f, std::vector<std::string> variables) const {
  Diagram result{.variables = std::move(variables)};
  std::vector<NodeId> ids(2 * nodes_.size());  // a node and its complement become two nodes
  const auto expand = [&](this const auto& expand, Bdd g) -> NodeId {
    if (g == zero || g == one) return g.bits;
    if (ids[g.bits] != 0) return ids[g.bits];
    const Level level = top(g);
    const Node node{level, expand(cofactor(g, level, false)), expand(cofactor(g, level, true))};
    result.nodes.push_back(node);
    return ids[g.bits] = result.idCount() - 1;
  };
  result.root = expand(f);
  return result;
}

}  // namespace obdd
