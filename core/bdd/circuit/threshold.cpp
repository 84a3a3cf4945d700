#include "core/bdd/circuit/threshold.hpp"

#include <algorithm>
#include <numeric>

#include "core/bdd/builder.hpp"
#include "core/bdd/circuit/fewest_intervals.hpp"
#include "core/bdd/circuit/intervals.hpp"

namespace obdd {
namespace {

template <class Integer>
class ThresholdBuilder {
 public:
  ThresholdBuilder(Manager& manager, std::span<const Bdd> operands, const Threshold& threshold,
                   const BigInt& infinity)
      : manager_(manager), bound_(threshold.bound), infinity_(infinity), terms_(operands.size() + 1) {
    std::vector<std::uint32_t> order(operands.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return manager.top(operands[index]); });
    for (std::size_t at = order.size(); at-- > 0;) {
      Term& term = terms_[at];
      term.operand = operands[order[at]];
      term.weight = static_cast<Integer>(threshold.weights[order[at]]);
      term.least = terms_[at + 1].least;
      term.most = terms_[at + 1].most;
      (term.weight < 0 ? term.least : term.most) += term.weight;
    }
  }

  Bdd build() { return reach(0, bound_).function; }

 private:
  using Interval = Intervals<Integer>::Interval;
  struct Term {
    Bdd operand;
    Integer weight{}, least{}, most{};  // the last two bound the sum from this term on
    Intervals<Integer> known;
  };

  // "The terms from `at` on add up to at least `bound`", with every bound that means the same.
  Interval reach(std::size_t at, const Integer& bound) {
    Term& term = terms_[at];
    if (bound <= term.least) return {-infinity_, term.least, Bdd::constant(true)};
    if (bound > term.most) return {term.most + 1, infinity_, Bdd::constant(false)};
    if (const Interval* known = term.known.holding(bound)) return *known;
    const Interval low = reach(at + 1, bound);
    const Interval high = reach(at + 1, bound - term.weight);
    const Interval result{std::max<Integer>(low.from, high.from + term.weight),
                          std::min<Integer>(low.to, high.to + term.weight),
                          manager_.ifThenElse(term.operand, high.function, low.function)};
    if (++intervals_ % checkpointIntervals == 0) checkpoint();
    term.known.insert(result);
    return result;
  }

  void checkpoint() const {
    manager_.reportProgress();
    if (intervals_ >= mostIntervals) refuseMoreNodes();
    // By now the forecast costs less than what has been built.
    if (intervals_ != mostIntervals / 8) return;
    std::vector<Integer> weights(terms_.size() - 1);
    for (std::size_t at = 0; at < weights.size(); ++at) weights[at] = terms_[at].weight;
    if (fewestIntervals(weights, bound_, 3 * mostIntervals) > mostIntervals) refuseMoreNodes();
  }

  // Big integers would fill the memory before the nodes reach their limit.
  static constexpr std::size_t mostIntervals = limits::nodes / (std::is_integral_v<Integer> ? 1 : 8);
  static constexpr std::size_t checkpointIntervals = mostIntervals / 128;

  Manager& manager_;
  Integer bound_;
  Integer infinity_;
  std::vector<Term> terms_;
  std::size_t intervals_ = 0;
};

}  // namespace

Bdd buildThreshold(Manager& manager, std::span<const Bdd> operands, const Threshold& threshold) {
  BigInt infinity = abs(threshold.bound) + 1;
  for (const BigInt& weight : threshold.weights) infinity += 2 * abs(weight);
  if (infinity < BigInt(1) << 61) {
    return ThresholdBuilder<std::int64_t>(manager, operands, threshold, infinity).build();
  }
  return ThresholdBuilder<BigInt>(manager, operands, threshold, infinity).build();
}

}  // namespace obdd
