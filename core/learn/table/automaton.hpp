// M(T), the automaton of a closed observation table, and the OBDD that it stands for.
#pragma once

#include <array>
#include <optional>

#include "core/bdd/diagram.hpp"

namespace obdd {

using StateId = std::uint32_t;  // 0 is the start

struct State {
  std::array<StateId, 2> next{};
  bool accepting = false;

  // Definition 10: the bit that is read here makes no difference.
  bool blind() const { return next[0] == next[1]; }
};

using Automaton = std::vector<State>;

// The states after 0, 1, … bits of `word`.
std::vector<StateId> statesAlong(const Automaton& automaton, std::string_view word);

bool accepts(const Automaton& automaton, std::string_view word);

// The shortest accepted word whose length is not m.
std::optional<Word> acceptedWrongLength(const Automaton& automaton, std::size_t m);

// D(M) of Definition 3: the reduced OBDD of the accepted words with one bit per variable. `firstStates`, if
// given, receives for each inner node the oldest state that it stands for.
Diagram unroll(const Automaton& automaton, const std::vector<std::string>& variables,
               std::vector<StateId>* firstStates = nullptr);

}  // namespace obdd
