#include "core/formats/diagram_json.hpp"

#include <algorithm>
#include <format>
#include <nlohmann/json.hpp>

#include "core/bdd/builder.hpp"
#include "core/bdd/error.hpp"

namespace obdd {
namespace {

using Json = nlohmann::json;

Json parseJson(std::string_view text) {
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    const std::size_t at = std::min(error.byte - 1, text.size());
    const std::string_view detail = error.what();
    throw Error(std::format("This is not valid JSON: {}.", detail.substr(detail.find(": ") + 2)),
                placeOf(text.substr(at, 1), text));
  } catch (const Json::out_of_range&) {
    throw Error("The JSON holds a number that is too large.");
  }
}

const Json& listOf(const Json& json, const char* key) {
  if (json.contains(key) && json[key].is_array()) return json[key];
  throw Error(std::format("A diagram needs a list called \"{}\".", key));
}

bool isBelow(const Json& value, std::size_t bound) {
  return value.is_number_unsigned() && value.get<std::uint64_t>() < bound;
}

// `earlier` holds the variables and the nodes before this one.
Node readNode(const Json& entry, const Diagram& earlier) {
  const auto fail = [&](std::string_view cause) {
    throw Error(std::format("Node {} (nodes[{}]) {}.", earlier.idCount(), earlier.size(), cause));
  };
  if (!entry.is_array() || entry.size() != 3) fail("must be [level, low, high]");
  if (!isBelow(entry[0], earlier.variables.size())) fail("has a level that no variable has");
  if (!isBelow(entry[1], earlier.idCount()) || !isBelow(entry[2], earlier.idCount())) {
    fail("has a child that is neither a sink nor an earlier node");
  }
  const Node node{entry[0], entry[1], entry[2]};
  if (std::min(earlier.level(node.low), earlier.level(node.high)) <= node.level) {
    fail("has a child that is not on a lower level");
  }
  return node;
}

}  // namespace

Diagram readDiagramJson(std::string_view text) {
  const Json json = parseJson(text);
  Diagram written;
  for (const Json& name : listOf(json, "variables")) {
    if (!name.is_string())
      throw Error(std::format("variables[{}] must be a name in quotes.", written.variables.size()));
    written.variables.push_back(name);
  }
  checkVariables(written.variables);
  for (const Json& entry : listOf(json, "nodes")) written.nodes.push_back(readNode(entry, written));
  if (!json.contains("root") || !isBelow(json["root"], written.idCount())) {
    throw Error(std::format("\"root\" must be a node's id, from 0 to {}.", written.idCount() - 1));
  }
  Builder builder;
  const NodeId root = builder.add(written)[json["root"].get<NodeId>()];
  return builder.finish(root, std::move(written.variables));
}

std::string writeNodesJson(const Diagram& diagram) {
  std::string text;
  for (const auto& [level, low, high] : diagram.nodes) {
    text += (text.empty() ? "[" : ",[") + std::to_string(level) + ',' + std::to_string(low) + ',' +
            std::to_string(high) + ']';
  }
  return '[' + text + ']';
}

}  // namespace obdd
