#include "core/learn/table/automaton.hpp"

#include <algorithm>
#include <limits>

#include "core/bdd/builder.hpp"

namespace obdd {
namespace {

struct Visit {
  StateId state;
  std::uint32_t length;
  std::uint32_t from;  // the visit before it
  bool bit;
};

// Breadth first, each state once for each length of word that reaches it. Lengths from `longest` on count
// as one, so cycles end.
std::vector<Visit> explore(const Automaton& automaton, std::uint32_t longest) {
  std::vector<Visit> visits = {{}};
  std::vector<std::uint32_t> lastLength(automaton.size());
  for (std::uint32_t at = 0; at < visits.size(); ++at) {
    const std::uint32_t length = std::min(visits[at].length + 1, longest);
    for (const bool bit : {false, true}) {
      const StateId next = automaton[visits[at].state].next[bit];
      if (lastLength[next] == length) continue;
      lastLength[next] = length;
      visits.push_back({next, length, at, bit});
    }
  }
  return visits;
}

}  // namespace

std::vector<StateId> statesAlong(const Automaton& automaton, std::string_view word) {
  std::vector<StateId> states = {0};
  for (const char bit : word) states.push_back(automaton[states.back()].next[bit == '1']);
  return states;
}

bool accepts(const Automaton& automaton, std::string_view word) {
  return automaton[statesAlong(automaton, word).back()].accepting;
}

std::optional<Word> acceptedWrongLength(const Automaton& automaton, std::size_t m) {
  const std::vector<Visit> visits = explore(automaton, m + 1);
  const auto found = std::ranges::find_if(
      visits, [&](const Visit& visit) { return visit.length != m && automaton[visit.state].accepting; });
  if (found == visits.end()) return {};
  Word word;
  for (std::uint32_t at = found - visits.begin(); at != 0; at = visits[at].from)
    word += digit(visits[at].bit);
  std::ranges::reverse(word);
  return word;
}

Diagram unroll(const Automaton& automaton, const std::vector<std::string>& variables,
               std::vector<StateId>* firstStates) {
  const std::size_t m = variables.size();
  const std::vector<Visit> visits = explore(automaton, m + 1);
  Builder builder;
  std::vector<StateId> stateOf(visits.size() + sinkCount, std::numeric_limits<StateId>::max());

  // Bottom-up, with each state's node kept for two levels: the one in hand and the one below it.
  std::vector<std::array<NodeId, 2>> nodeOf(automaton.size());
  for (auto visit = visits.rbegin(); visit != visits.rend(); ++visit) {
    const Level level = visit->length;
    if (level > m) continue;
    const State& state = automaton[visit->state];
    const NodeId low = nodeOf[state.next[0]][(level + 1) % 2];
    const NodeId high = nodeOf[state.next[1]][(level + 1) % 2];
    const NodeId id = level == m ? NodeId{state.accepting} : builder.node(level, low, high);
    nodeOf[visit->state][level % 2] = id;
    if (low != high) stateOf[id] = std::min(stateOf[id], visit->state);
  }

  std::vector<NodeId> renumbered;
  Diagram diagram = builder.finish(nodeOf[0][0], variables, &renumbered);
  if (firstStates != nullptr) {
    firstStates->resize(diagram.size());
    for (NodeId id = sinkCount; id < renumbered.size(); ++id)
      (*firstStates)[renumbered[id] - sinkCount] = stateOf[id];
  }
  return diagram;
}

}  // namespace obdd
