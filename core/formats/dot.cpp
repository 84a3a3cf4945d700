#include "core/formats/dot.hpp"

#include "core/bdd/feature_graph.hpp"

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

std::string attributesOf(const Diagram& diagram, Layer layer, const std::vector<State>& states) {
  if (!diagram.features) return states[0] == 0 ? " [style=dashed]" : "";
  std::string names;
  for (const State state : states)
    names += (names.empty() ? "" : ", ") + (*diagram.features)[layer].states[state];
  return " [label=" + label(names) + ']';
}

}  // namespace

std::string writeDot(const Diagram& diagram) {
  const FeatureGraph graph(diagram);
  const std::vector<EncodedFeature> features = featuresIn(diagram);
  const auto nameOf = [&](NodeId id) { return 'n' + std::to_string(graph.origin(id)); };
  std::vector<std::string> rows(graph.layers());
  std::string edges;
  for (NodeId id = graph.idCount(); id-- > sinkCount;) {
    rows[graph.layer(id)] += ' ' + nameOf(id) + ';';
    for (const auto& [child, states] : graph.bundles(id))
      edges +=
          "  " + nameOf(id) + " -> " + nameOf(child) + attributesOf(diagram, graph.layer(id), states) + ";\n";
  }
  std::string text = "digraph obdd {\n  node [shape=circle];\n";
  std::string spine;  // unseen, it keeps the rows in the variables' order
  for (Level level = 0; level < rows.size(); ++level) {
    if (rows[level].empty()) continue;
    const std::string row = "row" + std::to_string(level);
    text += "  { rank=same; " + row +
            " [shape=point, style=invis]; node [label=" + label(features[level].name) + "];" + rows[level] +
            " }\n";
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
