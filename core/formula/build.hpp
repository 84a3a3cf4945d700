// Turns a parsed formula into its diagram.
#pragma once

#include "core/bdd/diagram.hpp"
#include "core/formula/parser.hpp"

namespace obdd::formula {

// `order` must list every variable of the formula, and may add more.
Diagram build(const Formula& formula, const std::vector<std::string>& order);

}  // namespace obdd::formula
