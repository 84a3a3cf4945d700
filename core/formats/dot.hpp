// Graphviz's DOT, with one rank per variable and dashed 0-edges.
#pragma once

#include "core/bdd/diagram.hpp"

namespace obdd {

std::string writeDot(const Diagram& diagram);

}  // namespace obdd
