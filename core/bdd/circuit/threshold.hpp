// Builds "a weighted sum reaches a bound" directly, with no adders (Abío, Nieuwenhuis, Oliveras and
// Rodríguez-Carbonell). The bounds that give one function form an interval, so remembering intervals
// visits each node of the result once, however large the weights.
#pragma once

#include "core/bdd/circuit/circuit.hpp"
#include "core/bdd/manager.hpp"

namespace obdd {

Bdd buildThreshold(Manager& manager, std::span<const Bdd> operands, const Threshold& threshold);

}  // namespace obdd
