// The rows of a table as one array of states. An array for each row takes longer to pass than to classify.
#pragma once

#include "core/bayes/classifier.hpp"

namespace obdd::js {

struct PackedInstances {
  std::uint32_t count = 0;
  std::vector<std::uint32_t> states;  // row by row
};

inline PackedInstances packed(const std::vector<bayes::Instance>& instances) {
  PackedInstances all{static_cast<std::uint32_t>(instances.size())};
  for (const bayes::Instance& instance : instances) all.states.append_range(instance);
  return all;
}

inline std::vector<bayes::Instance> unpacked(const PackedInstances& all) {
  std::vector<bayes::Instance> instances(all.count);
  const std::size_t width = all.count == 0 ? 0 : all.states.size() / all.count;
  for (std::size_t row = 0; row < all.count; ++row)
    instances[row].assign_range(std::span(all.states).subspan(row * width, width));
  return instances;
}

}  // namespace obdd::js
