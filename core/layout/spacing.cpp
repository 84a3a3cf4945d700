// Horizontal positions. Edges pull like springs, and each row in turn settles where that pull is least.
// Least squares leaves a symmetric function looking symmetric.
#include <algorithm>

#include "core/layout/grid.hpp"

namespace obdd::layout {
namespace {

constexpr int passes = 48;

double gapBetween(const Slot& a, const Slot& b, double nodeGap) {
  if (a.isNode && b.isNode) return nodeGap;
  return a.isNode || b.isNode ? 0.7 * nodeGap : 0.25 * nodeGap;
}

// Neighbouring slots that press against each other, and so move as one.
struct Block {
  double weightedSum = 0;
  double weight = 0;
  std::size_t count = 1;

  double shift() const { return weightedSum / weight; }
};

Block pullOn(const Grid& grid, const Slot& slot, double offset) {
  constexpr double inertia = 0.001;  // holds a slot without edges where it is
  Block block{inertia * (slot.x - offset), inertia};
  for (const auto* side : {&slot.above, &slot.below}) {
    for (const SlotId id : *side) {
      const Slot& other = grid.slots[id];
      const double stiffness = slot.isNode || other.isNode ? 1 : 3;  // keeps long edges straight
      block.weightedSum += stiffness * (other.x - offset);
      block.weight += stiffness;
    }
  }
  return block;
}

// With the gaps taken out, x only has to rise from left to right: pool the adjacent violators.
void settle(Grid& grid, const std::vector<SlotId>& row, const std::vector<double>& offsets) {
  std::vector<Block> blocks;
  for (const SlotId id : row) {
    Block block = pullOn(grid, grid.slots[id], offsets[id]);
    for (; !blocks.empty() && blocks.back().shift() > block.shift(); blocks.pop_back()) {
      const Block& left = blocks.back();
      block = {left.weightedSum + block.weightedSum, left.weight + block.weight, left.count + block.count};
    }
    blocks.push_back(block);
  }
  auto id = row.begin();
  for (const Block& block : blocks) {
    for (std::size_t done = 0; done < block.count; ++done, ++id)
      grid.slots[*id].x = block.shift() + offsets[*id];
  }
}

}  // namespace

void spreadOut(Grid& grid, double nodeGap) {
  std::vector<double> offsets(grid.slots.size());  // each slot's x with its row packed tight
  for (const auto& row : grid.rows) {
    for (std::size_t at = 1; at < row.size(); ++at) {
      offsets[row[at]] =
          offsets[row[at - 1]] + gapBetween(grid.slots[row[at - 1]], grid.slots[row[at]], nodeGap);
    }
    for (const SlotId id : row) grid.slots[id].x = offsets[id] - offsets[row.back()] / 2;
  }
  for (int pass = 0; pass < passes; ++pass) {
    for (std::size_t step = 0; step < grid.rows.size(); ++step) {
      settle(grid, grid.rows[pass % 2 == 0 ? step : grid.rows.size() - 1 - step], offsets);
    }
  }
  const double leftmost = std::ranges::min_element(grid.slots, {}, &Slot::x)->x;
  for (Slot& slot : grid.slots) slot.x -= leftmost;
}

}  // namespace obdd::layout
