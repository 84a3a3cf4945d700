// Sees that a diagram will pass the limit on nodes, without building it.
//
// Draw prefixes of one length, and simulate the circuit on the same 64 suffixes after each. Prefixes with
// different outputs lead to different nodes. If there were at most N nodes to lead to, k prefixes would all
// differ with probability at most exp(-k(k - 1) / 2N), as in the birthday paradox.
#pragma once

#include "core/bdd/circuit/circuit.hpp"

namespace obdd {

// `levels` gives each input's level. True is wrong with a probability below 10^-13; false says nothing.
bool surelyWiderThan(std::size_t nodes, const Circuit& circuit, Wire output, const std::vector<Level>& levels);

}  // namespace obdd
