// What the searches for reasons walk on. They go down the layers, and either fix each feature at the
// instance's state or free it. The frontier is the set of nodes that those choices let a path reach: a set of
// features is sufficient exactly if it empties the frontier without ever losing.
//
// The nodes are the diagram's, simplified for this one instance, so that far fewer frontiers differ.
#pragma once

#include <ankerl/unordered_dense.h>

#include "core/explain/decision.hpp"

namespace obdd::explain {

// Sorted. It leaves out the nodes at which the decision is safe whatever follows.
using Frontier = std::vector<NodeId>;

struct FrontierHash {
  using is_avalanching = void;
  std::uint64_t operator()(const Frontier& ids) const {
    return ankerl::unordered_dense::hash<std::string_view>{}(
        {reinterpret_cast<const char*>(ids.data()), ids.size() * sizeof(NodeId)});
  }
};

class Frontiers {
 public:
  static constexpr std::uint32_t hopeless = 1 << 30;

  Frontiers(const FeatureGraph& graph, const Instance& instance);

  const Frontier& start() const { return start_; }
  Frontier after(const Frontier& frontier, Layer layer, bool fixed) const;

  // The top layer on which the frontier has a choice to make, or else the sinks' layer.
  Layer top(const Frontier& frontier) const;

  // At least this many more features must be fixed; `hopeless` if the decision can flip whatever is.
  std::uint32_t atLeast(const Frontier& frontier) const;

 private:
  struct Choice {
    Layer layer;
    Frontier ifFixed;
    Frontier ifFree;
    std::uint32_t atLeast;
  };

  std::vector<Choice> choices_;
  Frontier start_;
};

}  // namespace obdd::explain
