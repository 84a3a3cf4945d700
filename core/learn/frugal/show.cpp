#include "core/learn/frugal/show.hpp"

#include <format>

namespace obdd::frugal {
namespace {

constexpr std::size_t certificatesShown = 100;

// A node's key is a prefix that leads to it, and the keys give the order within a row.
LearnerView keyed(Diagram diagram, const std::vector<Word>& prefixes) {
  std::vector<Word> sorted = prefixes;
  std::ranges::sort(sorted);
  LearnerView view{.hypothesis = std::move(diagram)};
  for (const Word& prefix : prefixes)
    view.identities.push_back({std::format("{}:{}", prefix.size(), prefix),
                               static_cast<int>(std::ranges::lower_bound(sorted, prefix) - sorted.begin())});
  return view;
}

}  // namespace

LearnerView showDraft(const Draft& draft) {
  std::vector<NodeId> ids;
  Diagram diagram = draft.diagram(&ids);
  std::vector<Word> prefixes(diagram.size());
  // Until their edges are right, several nodes may be drawn as one. The oldest lends it its name.
  for (NodeId node = draft.idCount(); node-- > sinkCount;) {
    if (!isSink(ids[node]) && diagram.level(ids[node]) == draft.level(node))
      prefixes[ids[node] - sinkCount] = draft.access(node);
  }
  return keyed(std::move(diagram), prefixes);
}

LearnerView showGuess(const Diagram& diagram) {
  std::vector<Word> prefixes(diagram.size());
  std::vector<bool> seen(diagram.idCount());
  const auto visit = [&](this const auto& visit, NodeId id, Word prefix) -> void {
    if (isSink(id) || seen[id]) return;
    seen[id] = true;
    prefix.resize(diagram.level(id), '0');
    for (const bool bit : {false, true}) visit(diagram.node(id).child(bit), prefix + digit(bit));
    prefixes[id - sinkCount] = std::move(prefix);
  };
  visit(diagram.root, "");
  return keyed(diagram, prefixes);
}

std::vector<event::NewNode> latestCertificates(const Draft& draft) {
  std::vector<event::NewNode> certificates;
  for (NodeId node = draft.idCount(); node-- > sinkCount && certificates.size() < certificatesShown;) {
    const Word& zero = draft.proof(node);
    certificates.push_back(
        {draft.level(node), zero, flipped(zero, draft.level(node)), *draft.answers().known(zero)});
  }
  return certificates;
}

}  // namespace obdd::frugal
