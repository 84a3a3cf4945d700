// Brute force, to test diagrams against. A truth table is a string with one digit per assignment, where
// the first variable is the most significant bit of the row number.
#pragma once

#include <set>

#include "core/bdd/builder.hpp"
#include "core/bdd/random.hpp"

namespace obdd::test {

using TruthTable = std::string;

inline Word wordOf(std::size_t row, std::size_t length) {
  Word word;
  for (std::size_t bit = length; bit-- > 0;) word += digit(((row >> bit) & 1) != 0);
  return word;
}

// x0, x1, …
inline std::vector<std::string> names(std::size_t count) {
  std::vector<std::string> result(count);
  for (std::size_t index = 0; index < count; ++index) result[index] = "x" + std::to_string(index);
  return result;
}

inline TruthTable tableOf(const Diagram& diagram) {
  const std::size_t m = diagram.variables.size();
  TruthTable table;
  for (std::size_t row = 0; row < (1U << m); ++row) table += digit(evaluate(diagram, wordOf(row, m)));
  return table;
}

inline Diagram diagramOf(const TruthTable& table) {
  Builder builder;
  const auto build = [&](this const auto& build, std::string_view part, Level level) -> NodeId {
    if (part.size() == 1) return part == "1" ? 1 : 0;
    const NodeId low = build(part.substr(0, part.size() / 2), level + 1);
    return builder.node(level, low, build(part.substr(part.size() / 2), level + 1));
  };
  const NodeId root = build(table, 0);
  return builder.finish(root, names(std::countr_zero(table.size())));
}

// The size of the minimum OBDD, without building one: the distinct sub-tables whose halves differ.
inline std::size_t minimumSize(const TruthTable& table) {
  std::set<std::string> nodes;
  for (std::size_t length = 2; length <= table.size(); length *= 2) {
    for (std::size_t start = 0; start < table.size(); start += length) {
      const std::string part = table.substr(start, length);
      if (part.substr(0, length / 2) != part.substr(length / 2)) nodes.insert(part);
    }
  }
  return nodes.size();
}

// The density varies from call to call, so that some tables have long edges.
inline TruthTable randomTable(std::size_t variables, Random& random) {
  const double density = random.unit();
  TruthTable table(1U << variables, '0');
  for (char& value : table) value = digit(random.unit() < density);
  return table;
}

// Random tests on random levels: few nodes, and edges that skip many variables.
inline Diagram randomSparseDiagram(std::size_t variables, std::size_t nodes, Random& random) {
  Builder builder;
  std::vector<NodeId> below = {0, 1};
  for (Level level = variables; level-- > 0;) {
    const std::size_t known = below.size();
    const auto pick = [&] { return below[known - 1 - random.below(std::min<std::size_t>(known, 8))]; };
    for (std::size_t tries = 0; tries < nodes; ++tries) {
      if (random.below(variables) != 0) continue;
      const NodeId low = pick();
      below.push_back(builder.node(level, low, pick()));
    }
  }
  return builder.finish(below.back(), names(variables));
}

}  // namespace obdd::test
