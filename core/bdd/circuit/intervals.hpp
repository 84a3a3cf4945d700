// Disjoint intervals, each with its function. They lie sorted in short arrays: with millions of them, a
// tree of single entries would spend its time waiting for memory.
#pragma once

#include <algorithm>
#include <map>

#include "core/bdd/manager.hpp"

namespace obdd {

template <class Integer>
class Intervals {
 public:
  struct Interval {
    Integer from, to;
    Bdd function;
  };

  const Interval* holding(const Integer& point) {
    const Run& run = runOf(point);
    const auto found = std::ranges::lower_bound(run, point, {}, &Interval::to);
    return found != run.end() && found->from <= point ? &*found : nullptr;
  }

  void insert(const Interval& interval) {
    Run& run = runOf(interval.to);
    run.insert(std::ranges::lower_bound(run, interval.to, {}, &Interval::to), interval);
    if (run.size() < longestRun) return;
    const auto middle = run.begin() + longestRun / 2;
    runs_.emplace(middle[-1].to, Run(run.begin(), middle));
    run = Run(middle, run.end());
  }

 private:
  using Run = std::vector<Interval>;
  static constexpr std::size_t longestRun = 64;

  Run& runOf(const Integer& point) {
    const auto found = runs_.lower_bound(point);
    return found == runs_.end() ? highest_ : found->second;
  }

  std::map<Integer, Run> runs_;  // by their upper end
  Run highest_;
};

}  // namespace obdd
