// Optimal Linear Arrangement (Definition 17 of Gavaldà and Guijarro): put a graph's vertices in a row so
// that the edges are short in total.
#pragma once

#include <cstdint>
#include <vector>

namespace obdd::hardness {

struct Link {
  std::uint32_t from, to;
};
using Arrangement = std::vector<std::uint32_t>;  // the vertices from left to right

std::uint32_t arrangementCost(const std::vector<Link>& links, const Arrangement& arrangement);

// By trying all of them, so it is for a handful of vertices.
Arrangement bestArrangement(const std::vector<Link>& links, std::uint32_t vertices);

}  // namespace obdd::hardness
