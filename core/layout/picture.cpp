#include "core/layout/picture.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <numeric>

namespace obdd {
namespace {

constexpr std::size_t mostNodesDrawn = 600;
constexpr std::size_t mostCrossedLevels = 12'000;  // by all edges together: what a drawing costs
constexpr Level excerptDepth = 3;

std::vector<std::uint32_t> reducedWidths(const Diagram& diagram) {
  std::vector<std::uint32_t> widths(diagram.variables.size());
  for (const Node& node : diagram.nodes) ++widths[node.level];
  return widths;
}

// A function stands on every level from just under its highest parent down to its own.
std::vector<std::uint32_t> layeredWidths(const Diagram& diagram) {
  const Level m = diagram.variables.size();
  std::vector<Level> firstLevel(diagram.idCount(), m + 1);
  firstLevel[diagram.root] = 0;
  for (const auto& [level, low, high] : diagram.nodes) {
    for (const NodeId child : {low, high}) firstLevel[child] = std::min(firstLevel[child], level + 1);
  }
  std::vector<std::uint32_t> changes(m + 2);
  for (NodeId id = 0; id < diagram.idCount(); ++id) {
    ++changes[firstLevel[id]];
    --changes[diagram.level(id) + 1];
  }
  changes.resize(m);
  std::partial_sum(changes.begin(), changes.end(), changes.begin());
  return changes;
}

bool readable(const Diagram& diagram, const std::vector<std::uint32_t>& widths) {
  if (std::reduce(widths.begin(), widths.end(), std::uint64_t{0}) > mostNodesDrawn) return false;
  std::size_t crossed = diagram.variables.size();
  for (const auto& [level, low, high] : diagram.nodes)
    crossed += diagram.level(low) + diagram.level(high) - 2 * level;
  return crossed <= mostCrossedLevels;
}

// Copies the diagram into a Graph, from level `top` to level `bottom`.
struct GraphMaker {
  const Diagram& diagram;
  const PictureOptions& options;
  Level top = 0;
  Level bottom = diagram.variables.size();
  Graph graph;
  std::map<std::pair<NodeId, Level>, std::uint32_t> made;

  Identity identityOf(NodeId id, Level level, const std::string& path) const {
    Identity identity{.key = std::format("{}:{}", level, path)};
    if (isSink(id)) identity = {std::format("sink {}", id), id};
    if (!isSink(id) && options.identities) identity = (*options.identities)[id - sinkCount];
    if (level < diagram.level(id)) identity = {std::format("{} idle at {}", identity.key, level)};
    return identity;
  }

  // The graph's node for the function `id`, met on level `from`.
  std::optional<std::uint32_t> add(NodeId id, Level from, const std::string& path) {
    const Level level = options.form == Form::layered && !options.excerpt ? from : diagram.level(id);
    if (level > bottom) return {};
    const auto [place, isNew] = made.try_emplace({id, level}, graph.nodes.size());
    const std::uint32_t index = place->second;
    if (!isNew) return index;

    const bool sink = level == diagram.variables.size();
    const Shape shape = sink ? Shape::sink : level < diagram.level(id) ? Shape::idle : Shape::decision;
    graph.nodes.push_back({.identity = identityOf(id, level, path),
                           .label = sink ? std::to_string(id) : diagram.variables[level],
                           .shape = shape,
                           .row = level - top,
                           .id = id});
    if (sink) return index;
    const auto low = add(diagram.follow(id, level, false), level + 1, path + '0');
    const auto high = add(diagram.follow(id, level, true), level + 1, path + '1');
    graph.nodes[index].low = low;
    graph.nodes[index].high = high;
    return index;
  }

  Graph finish() && {
    for (Level level = top; level <= bottom; ++level) {
      graph.rows.push_back(level < diagram.variables.size() ? diagram.variables[level] : "");
    }
    return std::move(graph);
  }
};

Graph excerptOf(const Diagram& diagram, const PictureOptions& options) {
  const Level m = diagram.variables.size();
  const Level top = std::min(options.excerpt->level, m);
  GraphMaker maker{diagram, options, top, std::min(top + excerptDepth - 1, m)};
  std::uint32_t place = 0;
  for (NodeId id = sinkCount; id < diagram.idCount() && place < options.excerpt->first + excerptWidth; ++id) {
    if (diagram.level(id) == top && place++ >= options.excerpt->first)
      maker.add(id, top, std::format("{}/", id));
  }
  return std::move(maker).finish();
}

}  // namespace

Picture pictureOf(const Diagram& diagram, const PictureOptions& options) {
  if (options.excerpt) return {reducedWidths(diagram), draw(excerptOf(diagram, options))};
  Picture picture{options.form == Form::layered ? layeredWidths(diagram) : reducedWidths(diagram)};
  if (readable(diagram, picture.widths)) {
    GraphMaker maker{diagram, options};
    maker.add(diagram.root, 0, "");
    picture.drawing = draw(std::move(maker).finish());
  }
  return picture;
}

}  // namespace obdd
