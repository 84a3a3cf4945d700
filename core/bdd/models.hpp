// Picking models of a diagram. "First" and "last" read an assignment as a binary number.
#pragma once

#include <optional>

#include "core/bdd/diagram.hpp"
#include "core/bdd/random.hpp"

namespace obdd {

// Each is empty for the constant 0.
std::optional<Word> firstModel(const Diagram& diagram);
std::optional<Word> lastModel(const Diagram& diagram);
std::optional<Word> randomModel(const Diagram& diagram, Random& random);  // uniform

// The first `most` models, in order.
std::vector<Word> firstModels(const Diagram& diagram, std::size_t most);

}  // namespace obdd
