// The working form of a layout, after Sugiyama: an edge that skips rows gets a slot of its own in each,
// so it can be ordered and spaced like a node, and then passes around the nodes.
#pragma once

#include "core/layout/graph.hpp"

namespace obdd::layout {

using SlotId = std::uint32_t;

struct Slot {
  std::uint32_t row;
  bool isNode;  // otherwise edges pass through it
  std::optional<int> rank;
  std::vector<SlotId> above;
  std::vector<SlotId> below;   // a node's 0-edge comes first
  std::uint32_t position = 0;  // in its row
  double x = 0;
};

struct Route {
  bool bit;
  std::vector<SlotId> slots;  // one per row, from the parent to the child
  const Branch* branch = nullptr;
};

struct Grid {
  std::vector<Slot> slots;  // node i of the graph has slot i
  std::vector<std::vector<SlotId>> rows;
  std::vector<Route> routes;
};

// Rows start in depth-first order, 0-edges to the left.
Grid gridOf(const Graph& graph);

// Reorders the rows so that few edges cross. Ranked nodes keep their order.
void reduceCrossings(Grid& grid);

// Sets each slot's x, as near to its neighbours as the gaps allow. The leftmost gets 0.
void spreadOut(Grid& grid, double nodeGap);

}  // namespace obdd::layout
