#include "core/bayes/exact.hpp"

#include <algorithm>
#include <map>

#include "core/bayes/forecast.hpp"

namespace obdd::bayes {
namespace {

// The node for all partial sums from `least` to `most`.
struct Served {
  Weight least = -2 * largestSum;
  Weight most = 2 * largestSum;
  NodeId node = 0;
};

class ExactCompiler {
 public:
  ExactCompiler(const Ladder& ladder, std::size_t mostIntervals, const OnProgress& onProgress)
      : ladder_(ladder), mostIntervals_(mostIntervals), onProgress_(onProgress) {
    for (std::size_t layer = 0; layer < ladder.layers(); ++layer) known_.emplace_back(ladder.blocks(layer));
  }

  std::optional<Diagram> compile() {
    const NodeId root = through(ladder_.start, 0, 0).node;
    if (intervals_ > mostIntervals_) return {};
    return ladder_.encoding.finish(builder_, root);
  }

 private:
  // Takes `edge` into `layer`. The interval is one of sums before the edge.
  Served through(const Edge& edge, std::size_t layer, Weight sum) {
    if (isCertain(edge.weight)) return {.node = edge.weight > 0 ? 1U : 0U};
    const Served served = serve(layer, edge.to, sum + edge.weight);
    return {served.least - edge.weight, served.most - edge.weight, served.node};
  }

  Served serve(std::size_t layer, std::uint32_t block, Weight sum) {
    if (layer == ladder_.layers()) return sum >= 0 ? Served{.least = 0, .node = 1} : Served{.most = -1};
    if (intervals_ > mostIntervals_) return {};
    std::map<Weight, Served>& known = known_[layer][block];
    const auto above = known.lower_bound(sum);
    if (above != known.end() && above->second.least <= sum) return above->second;

    Served served;
    const std::size_t first = children_.size();
    for (const Edge& edge : ladder_.out(layer, block)) {
      const Served child = through(edge, layer + 1, sum);
      served.least = std::max(served.least, child.least);
      served.most = std::min(served.most, child.most);
      children_.push_back(child.node);
    }
    served.node = ladder_.encoding.node(builder_, layer, std::span(children_).subspan(first));
    children_.resize(first);
    known.emplace_hint(above, served.most, served);
    countInterval();
    return served;
  }

  void countInterval() {
    ++intervals_;
    if (intervals_ % 16'384 == 0 && onProgress_) onProgress_({"nodes", static_cast<double>(builder_.size())});
    // Only a job that has turned out to be large is worth a forecast.
    if (intervals_ == 50'000 && forecastExactNodes(ladder_) > 2.0 * mostIntervals_) mostIntervals_ = 0;
  }

  const Ladder& ladder_;
  std::size_t mostIntervals_;
  const OnProgress& onProgress_;
  Builder builder_;
  std::vector<std::vector<std::map<Weight, Served>>> known_;  // per layer and block, by `most`
  std::vector<NodeId> children_;                              // a stack that the recursion shares
  std::size_t intervals_ = 0;
};

}  // namespace

std::optional<Diagram> compileExact(const Ladder& ladder, std::size_t mostIntervals,
                                    const OnProgress& onProgress) {
  return ExactCompiler(ladder, mostIntervals, onProgress).compile();
}

}  // namespace obdd::bayes
