#include "core/hardness/arrangement.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace obdd::hardness {

std::uint32_t arrangementCost(const std::vector<Link>& links, const Arrangement& arrangement) {
  std::uint32_t cost = 0;
  for (const auto& [from, to] : links)
    cost += std::abs(std::ranges::find(arrangement, from) - std::ranges::find(arrangement, to));
  return cost;
}

Arrangement bestArrangement(const std::vector<Link>& links, std::uint32_t vertices) {
  Arrangement tried(vertices);
  std::iota(tried.begin(), tried.end(), 0);
  Arrangement best = tried;
  while (std::ranges::next_permutation(tried).found) {
    if (arrangementCost(links, tried) < arrangementCost(links, best)) best = tried;
  }
  return best;
}

}  // namespace obdd::hardness
