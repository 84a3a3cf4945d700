#include "core/learn/sampling_teacher.hpp"

#include <cmath>
#include <format>

#include "core/bdd/error.hpp"

namespace obdd {

// A hypothesis with more than epsilon of error passes s samples with probability below exp(-epsilon s).
// Round i may be fooled with probability delta / (i (i + 1)), and these sum to delta. Angluin allows
// delta / 2^i, under which the samples grow with i rather than with its logarithm.
double samplesNeeded(Guarantee guarantee, std::uint32_t round) {
  return std::ceil((std::log(round * (round + 1.0)) - std::log(guarantee.delta)) / guarantee.epsilon);
}

SamplingTeacher::SamplingTeacher(Teacher& box, Sampling sampling) : box_(box), sampling_(sampling) {
  const auto [epsilon, delta] = sampling.guarantee;
  if (std::isnan(epsilon) || epsilon < 1e-6 || epsilon >= 1)
    throw Error(std::format("Epsilon must be at least 0.000001 and below 1, not {}.", epsilon));
  if (std::isnan(delta) || delta <= 0 || delta >= 1)
    throw Error(std::format("Delta must be above 0 and below 1, not {}.", delta));
}

Task<bool> SamplingTeacher::member(const Word& assignment) {
  if (const auto known = labels_.find(assignment); known != labels_.end()) co_return known->second;
  const bool label = co_await box_.member(assignment);
  labels_.emplace(assignment, label);
  co_return label;
}

Task<std::optional<Word>> SamplingTeacher::counterexample(const Diagram& hypothesis) {
  passed_ = 0;
  // An old answer can refute for free, but only fresh samples can vouch for a hypothesis.
  for (const auto& [assignment, label] : labels_) {
    if (evaluate(hypothesis, assignment) != label) co_return assignment;
  }
  for (const double needed = samplesNeeded(sampling_.guarantee, ++rounds_); passed_ < needed; ++passed_) {
    const Word sample = co_await sampling_.sampler->draw();
    checkAssignment(sample, hypothesis.variables.size(), "The sample");
    if (co_await member(sample) != evaluate(hypothesis, sample)) co_return sample;
  }
  co_return std::nullopt;
}

}  // namespace obdd
