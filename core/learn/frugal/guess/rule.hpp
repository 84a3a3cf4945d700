// From a guesser's rule to its diagram.
#pragma once

#include "core/learn/frugal/view.hpp"

namespace obdd::frugal {

// Empty if the diagram is too large to be worth building on a guess.
std::optional<Diagram> diagramOf(const Rule& rule, const std::vector<std::string>& variables);

std::uint32_t stateAfter(const rule::Automaton& automaton, std::string_view bits);

inline bool accepts(const rule::Automaton& automaton, const Word& word) {
  return automaton.accepts[stateAfter(automaton, word)] == '1';
}

bool holds(const Cube& term, const Word& word);

}  // namespace obdd::frugal
