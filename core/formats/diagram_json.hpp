// Diagram JSON: {"variables": [...], "root": id, "nodes": [[level, low, high], ...]}.
#pragma once

#include "core/bdd/diagram.hpp"

namespace obdd {

// Checks everything, and reduces a diagram that is ordered but not reduced. `nodes` come after any that the
// text lists: a caller that holds millions need not write them out.
Diagram readDiagramJson(std::string_view text, const std::optional<std::vector<Node>>& nodes = {});

// The list that stands under "nodes".
std::string writeNodesJson(const Diagram& diagram);

}  // namespace obdd
