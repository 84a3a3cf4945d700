// The Bayesian Interchange Format, as bnlearn, pgmpy, pyAgrum and JavaBayes write it.
#pragma once

#include "core/bayes/network.hpp"

namespace obdd {

// The network comes back validated.
bayes::Network readBif(std::string_view text);

}  // namespace obdd
