// Diagram JSON: {"variables": [...], "root": id, "nodes": [[level, low, high], ...]}.
#pragma once

#include "core/bdd/diagram.hpp"

namespace obdd {

// Checks everything, and reduces a diagram that is ordered but not reduced.
Diagram readDiagramJson(std::string_view text);

// The list that stands under "nodes".
std::string writeNodesJson(const Diagram& diagram);

}  // namespace obdd
