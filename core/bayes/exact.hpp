// The exact OBDD of section 6, built top-down as Chan and Darwiche do.
//
// In a block, the partial sums that lead to one function form an interval. Each node remembers its interval,
// so that any other sum in it finds the node at once, and the time follows the size of the result.
#pragma once

#include "core/bayes/ladder.hpp"
#include "core/bdd/progress.hpp"

namespace obdd::bayes {

inline constexpr std::size_t mostExactIntervals = 4'000'000;

// Empty if it takes more than `mostIntervals`.
std::optional<Diagram> compileExact(const Ladder& ladder, std::size_t mostIntervals = mostExactIntervals,
                                    const OnProgress& onProgress = {});

}  // namespace obdd::bayes
