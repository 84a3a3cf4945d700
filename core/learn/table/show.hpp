// Describes a table learner's state for the page. No learning happens here.
#pragma once

#include "core/learn/learner.hpp"
#include "core/learn/table/observation_table.hpp"

namespace obdd {

// `automaton` belongs to the last closed table, so it may lack the newest states.
LearnerView show(const ObservationTable& table, const Automaton& automaton,
                 const std::vector<std::string>& variables);

}  // namespace obdd
