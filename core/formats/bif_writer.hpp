// Writes BIF in the narrow dialect that pyAgrum, bnlearn and pgmpy all read.
//
// They take only plain identifiers, so "Age (years)" and ">=65" become Age_years and ge_65. A `spelling`
// property, which they skip, gives our reader the names back.
#pragma once

#include "core/bayes/network.hpp"

namespace obdd {

std::string writeBif(const bayes::Network& network);

}  // namespace obdd
