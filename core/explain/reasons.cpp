#include "core/explain/reasons.hpp"

#include <algorithm>
#include <utility>

#include "core/explain/frontier.hpp"

namespace obdd::explain {
namespace {

constexpr double stepsPerEffort = 1e6;
constexpr std::size_t overhead = 16;             // of handling a frontier, in steps and in words of memory
constexpr std::size_t mostRemembered = 1 << 25;  // words

struct OutOfEffort : std::exception {};

// Branch and bound on the question "can so many more features empty this frontier?".
class Search {
 public:
  Search(const FeatureGraph& graph, const Instance& instance, double effort, const OnProgress& onProgress)
      : frontiers_(graph, instance), effort_(effort), onProgress_(onProgress) {}

  const Frontiers& frontiers() const { return frontiers_; }

  Frontier after(const Frontier& frontier, Layer layer, bool fixed) {
    steps_ += overhead + frontier.size();
    if (steps_ > effort_ * stepsPerEffort) throw OutOfEffort();
    if (onProgress_ && steps_ > nextReport_) {
      onProgress_({"steps of the search", steps_});
      nextReport_ = steps_ + stepsPerEffort;
    }
    return frontiers_.after(frontier, layer, fixed);
  }

  // Depth first, on a stack of its own: a browser's has no room for a frame on each of 2,048 layers.
  bool suffices(const Frontier& frontier, std::uint32_t most) {
    std::vector<Goal> goals;
    bool found = open(frontier, most, goals);
    while (!goals.empty()) {
      Goal& goal = goals.back();
      if (found || goal.tried == 2) {
        learnFrom(goal, found);
        goals.pop_back();
      } else {
        const bool fix = goal.fixFirst == (goal.tried++ == 0);
        found = fix ? open(goal.fixed, goal.most - 1, goals) : open(goal.freed, goal.most, goals);
      }
    }
    return found;
  }

  // Call it once `most` is known to suffice from the start.
  Features sufficientSet(std::uint32_t most) {
    Features features;
    for (Frontier frontier = frontiers_.start(); !frontier.empty();) {
      const Layer layer = frontiers_.top(frontier);
      const std::uint32_t left = most - features.size();
      // The search has been down one of the two branches, and need not try the other.
      const bool fixed = boundsOf(after(frontier, layer, true)).atMost < left ||
                         !suffices(after(frontier, layer, false), left);
      if (fixed) features.push_back(layer);
      frontier = after(frontier, layer, fixed);
    }
    return features;
  }

 private:
  // On the fewest features that empty a frontier.
  struct Bounds {
    std::uint32_t atLeast;
    std::uint32_t atMost;
  };

  struct Goal {
    Frontier frontier;
    std::uint32_t most;
    Frontier fixed;
    Frontier freed;
    bool fixFirst = false;
    int tried = 0;
  };

  // True if `most` is known to suffice. Adds a goal if the bounds leave that open.
  bool open(const Frontier& frontier, std::uint32_t most, std::vector<Goal>& goals) {
    const Bounds known = boundsOf(frontier);
    if (known.atLeast > most || known.atMost <= most) return known.atMost <= most;
    const Layer layer = frontiers_.top(frontier);
    Goal goal{frontier, most, after(frontier, layer, true), after(frontier, layer, false)};
    goal.fixFirst = boundsOf(goal.fixed).atLeast < boundsOf(goal.freed).atLeast;
    goals.push_back(std::move(goal));
    return false;
  }

  void learnFrom(const Goal& goal, bool found) {
    const Bounds fixed = boundsOf(goal.fixed);
    const Bounds freed = boundsOf(goal.freed);
    Bounds known = boundsOf(goal.frontier);
    if (found) {
      known.atMost = std::min({goal.most, fixed.atMost + 1, freed.atMost});
    } else {
      known.atLeast = std::max(goal.most + 1, std::min(fixed.atLeast + 1, freed.atLeast));
    }
    remember(goal.frontier, known);
  }

  Bounds boundsOf(const Frontier& frontier) const {
    if (const auto found = bounds_.find(frontier); found != bounds_.end()) return found->second;
    return {frontiers_.atLeast(frontier), frontier.empty() ? 0 : Frontiers::hopeless};
  }

  void remember(const Frontier& frontier, Bounds bounds) {
    if (remembered_ > mostRemembered) {
      bounds_.clear();
      remembered_ = 0;
    }
    if (bounds_.insert_or_assign(frontier, bounds).second) remembered_ += overhead + frontier.size();
  }

  Frontiers frontiers_;
  double effort_;
  const OnProgress& onProgress_;
  double steps_ = 0;
  double nextReport_ = stepsPerEffort;
  ankerl::unordered_dense::map<Frontier, Bounds, FrontierHash> bounds_;
  std::size_t remembered_ = 0;
};

// Lists the reasons of one size after another.
class Lister {
 public:
  Lister(Search& search, const std::optional<Features>& last, std::uint32_t count, ReasonPage& page)
      : search_(search), frontiers_(search.frontiers()), last_(last), count_(count), page_(page) {}

  void run() {
    size_ = last_ ? last_->size() : frontiers_.atLeast(frontiers_.start());
    for (mayBeLonger_ = true; std::exchange(mayBeLonger_, false) && page_.rest == Rest::none; ++size_) {
      branches_ = {{frontiers_.start()}};
      while (!branches_.empty() && page_.rest == Rest::none) {
        Branch branch = std::move(branches_.back());
        branches_.pop_back();
        explore(std::move(branch));
      }
    }
  }

 private:
  // For each chosen feature not yet known to be needed: the further nodes that freeing it would let in.
  using Doubts = std::vector<Frontier>;

  struct Branch {
    Frontier frontier;
    Features chosen;
    Doubts doubts;
  };

  void explore(Branch branch) {
    auto& [frontier, chosen, doubts] = branch;
    if (isLost(frontier) || !settle(doubts, frontier)) return;
    if (wasListed(chosen) || !search_.suffices(frontier, size_ - chosen.size())) {
      mayBeLonger_ = true;
      return;
    }
    if (frontier.empty()) {
      if (chosen.size() == size_) list(chosen);
      return;
    }
    const Layer layer = frontiers_.top(frontier);
    Branch freed{search_.after(frontier, layer, false), chosen, moved(doubts, layer, false)};
    Branch fixed{search_.after(frontier, layer, true), std::move(chosen), moved(doubts, layer, true)};
    fixed.chosen.push_back(layer);
    fixed.doubts.push_back(freed.frontier);
    branches_.push_back(std::move(freed));
    branches_.push_back(std::move(fixed));
  }

  bool isLost(const Frontier& frontier) const { return frontiers_.atLeast(frontier) == Frontiers::hopeless; }

  Doubts moved(const Doubts& doubts, Layer layer, bool fixed) {
    Doubts next;
    for (const Frontier& doubt : doubts) next.push_back(search_.after(doubt, layer, fixed));
    return next;
  }

  // Brings the doubts down to the frontier. False if some chosen feature turns out to make no difference.
  bool settle(Doubts& doubts, const Frontier& frontier) {
    const Layer top = frontiers_.top(frontier);
    for (Frontier& doubt : doubts) {
      while (frontiers_.top(doubt) < top) doubt = search_.after(doubt, frontiers_.top(doubt), false);
      std::erase_if(doubt, [&](NodeId id) { return std::ranges::binary_search(frontier, id); });
      if (doubt.empty()) return false;
    }
    std::erase_if(doubts, [&](const Frontier& doubt) { return isLost(doubt); });
    return true;
  }

  // Whether every reason of this size that begins with the chosen features is on an earlier page.
  bool wasListed(const Features& chosen) const {
    if (!last_ || last_->size() != size_) return false;
    const std::span begun = std::span(*last_).first(chosen.size());
    return chosen == *last_ || std::ranges::lexicographical_compare(chosen, begun);
  }

  void list(const Features& reason) {
    if (page_.reasons.size() == count_) {
      page_.rest = Rest::more;
    } else {
      page_.reasons.push_back(reason);
    }
  }

  Search& search_;
  const Frontiers& frontiers_;
  const std::optional<Features>& last_;
  std::uint32_t count_;
  ReasonPage& page_;
  std::uint32_t size_ = 0;
  bool mayBeLonger_ = false;      // than size_
  std::vector<Branch> branches_;  // to explore, the last one first
};

}  // namespace

ShortestReason shortestReason(const FeatureGraph& graph, const Instance& instance, double effort,
                              const OnProgress& onProgress) {
  Search search(graph, instance, effort, onProgress);
  const Frontier& start = search.frontiers().start();
  Features best = oneReason(graph, instance);
  try {
    while (!best.empty() && search.suffices(start, best.size() - 1))
      best = reasonWithin(graph, instance, search.sufficientSet(best.size() - 1));
  } catch (const OutOfEffort&) {
    return {best, false, search.frontiers().atLeast(start)};
  }
  return {best, true, static_cast<std::uint32_t>(best.size())};
}

ReasonPage reasonsAfter(const FeatureGraph& graph, const Instance& instance,
                        const std::optional<Features>& last, std::uint32_t count, double effort,
                        const OnProgress& onProgress) {
  Search search(graph, instance, effort, onProgress);
  ReasonPage page;
  try {
    Lister(search, last, count, page).run();
  } catch (const OutOfEffort&) {
    if (page.rest == Rest::none) page.rest = Rest::unknown;
  }
  return page;
}

}  // namespace obdd::explain
