// Crossing reduction: sweep the rows by the barycentre rule, swap neighbours where that helps, keep the best.
#include <algorithm>

#include "core/layout/grid.hpp"

namespace obdd::layout {
namespace {

constexpr int sweeps = 8;
constexpr int swapPasses = 4;

using Side = std::vector<SlotId> Slot::*;

void renumber(Grid& grid, const std::vector<SlotId>& row) {
  for (std::uint32_t position = 0; position < row.size(); ++position)
    grid.slots[row[position]].position = position;
}

// Ranked nodes take the places that ranked nodes have, in the order of their ranks.
void restoreRanks(Grid& grid, std::vector<SlotId>& row) {
  const auto rankOf = [&](SlotId id) { return grid.slots[id].rank; };
  std::vector<SlotId> ranked;
  std::ranges::copy_if(row, std::back_inserter(ranked), [&](SlotId id) { return rankOf(id).has_value(); });
  std::ranges::stable_sort(ranked, {}, rankOf);
  auto next = ranked.begin();
  for (SlotId& id : row) {
    if (rankOf(id)) id = *next++;
  }
  renumber(grid, row);
}

void sortByBarycentre(Grid& grid, std::vector<SlotId>& row, Side side) {
  for (const SlotId id : row) {
    Slot& slot = grid.slots[id];
    double sum = 0;
    for (const SlotId neighbour : slot.*side) sum += grid.slots[neighbour].position;
    slot.x = (slot.*side).empty() ? slot.position : sum / (slot.*side).size();
  }
  std::ranges::stable_sort(row, {}, [&](SlotId id) { return grid.slots[id].x; });
  restoreRanks(grid, row);
}

// How many crossings fewer there are with `left` and `right` swapped.
int gainOfSwap(const Grid& grid, const Slot& left, const Slot& right) {
  int gain = 0;
  for (const Side side : {&Slot::above, &Slot::below}) {
    for (const SlotId a : left.*side) {
      for (const SlotId b : right.*side) {
        if (a != b) gain += grid.slots[a].position > grid.slots[b].position ? 1 : -1;
      }
    }
  }
  return gain;
}

void swapNeighbours(Grid& grid, std::vector<SlotId>& row) {
  for (std::size_t at = 1; at < row.size(); ++at) {
    Slot& left = grid.slots[row[at - 1]];
    Slot& right = grid.slots[row[at]];
    if ((left.rank && right.rank) || gainOfSwap(grid, left, right) <= 0) continue;
    std::swap(left.position, right.position);
    std::swap(row[at - 1], row[at]);
  }
}

std::size_t countCrossings(const Grid& grid) {
  std::size_t crossings = 0;
  for (const std::vector<SlotId>& row : grid.rows) {
    std::vector<std::uint32_t> ends;  // sorted: where the edges from further left arrive
    for (const SlotId id : row) {
      const auto placeOf = [&](SlotId lower) {
        return std::ranges::upper_bound(ends, grid.slots[lower].position);
      };
      for (const SlotId lower : grid.slots[id].below) crossings += ends.end() - placeOf(lower);
      for (const SlotId lower : grid.slots[id].below) ends.insert(placeOf(lower), grid.slots[lower].position);
    }
  }
  return crossings;
}

}  // namespace

void reduceCrossings(Grid& grid) {
  for (auto& row : grid.rows) restoreRanks(grid, row);
  auto best = grid.rows;
  std::size_t fewest = countCrossings(grid);
  for (int sweep = 0; sweep < sweeps && fewest > 0; ++sweep) {
    const bool downward = sweep % 2 == 0;
    for (std::size_t step = 1; step < grid.rows.size(); ++step) {
      auto& row = grid.rows[downward ? step : grid.rows.size() - 1 - step];
      sortByBarycentre(grid, row, downward ? &Slot::above : &Slot::below);
    }
    for (int pass = 0; pass < swapPasses; ++pass) {
      for (auto& row : grid.rows) swapNeighbours(grid, row);
    }
    if (const std::size_t crossings = countCrossings(grid); crossings < fewest) {
      fewest = crossings;
      best = grid.rows;
    }
  }
  grid.rows = std::move(best);
  for (const auto& row : grid.rows) renumber(grid, row);
}

}  // namespace obdd::layout
