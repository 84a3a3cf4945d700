// The searches for sufficient reasons. They can take exponential time, so both report progress and stop
// after a given effort. That is in millions of steps, so a search stops at the same point on every machine.
#pragma once

#include "core/bdd/progress.hpp"
#include "core/explain/decision.hpp"

namespace obdd::explain {

inline constexpr double usualEffort = 50;

struct ShortestReason {
  Features features;          // always a sufficient reason
  bool proven = false;        // to be a shortest one
  std::uint32_t atLeast = 0;  // no reason is shorter
};

ShortestReason shortestReason(const FeatureGraph& graph, const Instance& instance,
                              double effort = usualEffort, const OnProgress& onProgress = {});

enum class Rest { none, more, unknown };  // unknown: the effort ran out

struct ReasonPage {
  std::vector<Features> reasons;
  Rest rest = Rest::none;
};

// Up to `count` sufficient reasons that follow `last`: shorter ones first, and then in dictionary order.
ReasonPage reasonsAfter(const FeatureGraph& graph, const Instance& instance,
                        const std::optional<Features>& last, std::uint32_t count, double effort = usualEffort,
                        const OnProgress& onProgress = {});

}  // namespace obdd::explain
