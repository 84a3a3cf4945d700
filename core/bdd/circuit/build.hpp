// Turns one output of a circuit into its diagram, gate by gate.
#pragma once

#include "core/bdd/circuit/circuit.hpp"
#include "core/bdd/progress.hpp"

namespace obdd {

// `order` must list every input, and may add more. Throws TooManyNodes if it does not fit.
Diagram buildInOrder(const Circuit& circuit, Wire output, const std::vector<std::string>& order,
                     const OnProgress& onProgress = {});

// Guesses an order, and sifts whenever the nodes have doubled on the way.
Diagram buildInAnyOrder(const Circuit& circuit, Wire output, const OnProgress& onProgress = {});

}  // namespace obdd
