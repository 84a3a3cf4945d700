// Whole-diagram operations, for callers that need no Manager of their own.
#pragma once

#include <span>

#include "core/bdd/diagram.hpp"

namespace obdd {

Diagram complement(const Diagram& diagram);

// 1 where the two disagree. They must have the same order.
Diagram difference(const Diagram& a, const Diagram& b);

// 1 on exactly these assignments.
Diagram diagramOfModels(std::vector<std::string> variables, std::vector<Word> models);

// The same function under `order`, which must list all its variables and may add more.
Diagram withOrder(const Diagram& diagram, const std::vector<std::string>& order);

// The level of each of `variables` in `order`. Throws if `order` lacks one.
std::vector<Level> levelsIn(const std::vector<std::string>& order, std::span<const std::string> variables);

}  // namespace obdd
