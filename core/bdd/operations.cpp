#include "core/bdd/operations.hpp"

#include <algorithm>
#include <format>

#include "core/bdd/builder.hpp"
#include "core/bdd/error.hpp"
#include "core/bdd/manager.hpp"

namespace obdd {

Diagram complement(const Diagram& diagram) {
  const auto swapSinks = [](NodeId& id) { id = isSink(id) ? 1 - id : id; };
  Diagram result = diagram;
  swapSinks(result.root);
  for (Node& node : result.nodes) {
    swapSinks(node.low);
    swapSinks(node.high);
  }
  return result;
}

Diagram difference(const Diagram& a, const Diagram& b) {
  Manager manager;
  return manager.diagram(manager.exclusiveOr(manager.add(a), manager.add(b)), a.variables);
}

Diagram diagramOfModels(std::vector<std::string> variables, std::vector<Word> models) {
  Builder builder;
  const auto build = [&](this const auto& build, std::span<Word> words, Level level) -> NodeId {
    if (words.empty()) return 0;
    if (level == variables.size()) return 1;
    const auto ones = std::ranges::partition(words, [&](const Word& word) { return word[level] == '0'; });
    const NodeId low = build(words.first(words.size() - ones.size()), level + 1);
    return builder.node(level, low, build(ones, level + 1));
  };
  const NodeId root = build(models, 0);
  return builder.finish(root, std::move(variables));
}

std::vector<Level> levelsIn(const std::vector<std::string>& order, std::span<const std::string> variables) {
  checkVariables(order);
  ankerl::unordered_dense::map<std::string_view, Level> levelOf;
  for (const std::string& name : order) levelOf.emplace(name, levelOf.size());
  std::vector<Level> levels;
  for (const std::string& name : variables) {
    const auto found = levelOf.find(name);
    if (found == levelOf.end()) throw Error(std::format("The order leaves out the variable \"{}\".", name));
    levels.push_back(found->second);
  }
  return levels;
}

Diagram withOrder(const Diagram& diagram, const std::vector<std::string>& order) {
  const std::vector<Level> levels = levelsIn(order, diagram.variables);
  Manager manager;
  std::vector<Bdd> functions = {Bdd::constant(false), Bdd::constant(true)};
  for (const auto& [level, low, high] : diagram.nodes) {
    functions.push_back(manager.ifThenElse(manager.variable(levels[level]), functions[high], functions[low]));
  }
  return manager.diagram(functions[diagram.root], order);
}

}  // namespace obdd
