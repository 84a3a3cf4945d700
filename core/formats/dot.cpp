#include "core/formats/dot.hpp"

namespace obdd {
namespace {

// Graphviz reads backslash escapes and HTML entities inside a label.
std::string label(std::string_view name) {
  std::string text = "\"";
  for (const char byte : name) {
    if (byte == '"' || byte == '\\') text += '\\';
    text += byte;
    if (byte == '&') text += "amp;";
  }
  return text + '"';
}

}  // namespace

std::string writeDot(const Diagram& diagram) {
  const auto nameOf = [](NodeId id) { return 'n' + std::to_string(id); };
  std::vector<std::string> rows(diagram.variables.size());
  std::string edges;
  for (NodeId id = diagram.idCount(); id-- > sinkCount;) {
    const auto& [level, low, high] = diagram.node(id);
    rows[level] += ' ' + nameOf(id) + ';';
    edges += "  " + nameOf(id) + " -> " + nameOf(low) + " [style=dashed];\n  " + nameOf(id) + " -> " +
             nameOf(high) + ";\n";
  }
  std::string text = "digraph obdd {\n  node [shape=circle];\n";
  std::string spine;  // unseen, it keeps the rows in the variables' order
  for (Level level = 0; level < rows.size(); ++level) {
    if (rows[level].empty()) continue;
    const std::string row = "row" + std::to_string(level);
    text += "  { rank=same; " + row +
            " [shape=point, style=invis]; node [label=" + label(diagram.variables[level]) + "];" +
            rows[level] + " }\n";
    spine += row + " -> ";
  }
  text += "  { rank=same; sinks [shape=point, style=invis]; node [shape=square];";
  for (const NodeId sink : {0, 1}) {
    if (!isSink(diagram.root) || diagram.root == sink)
      text += ' ' + nameOf(sink) + " [label=" + digit(sink == 1) + "];";
  }
  text += " }\n";
  if (!spine.empty()) text += "  " + spine + "sinks [style=invis];\n";
  return text + edges + "}\n";
}

}  // namespace obdd
