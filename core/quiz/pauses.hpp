// The steps of a run that a class can be asked to predict.
#pragma once

#include "core/learn/replay.hpp"

namespace obdd::quiz {

enum class Kind { cell, split, counterexample, merge, reason };

struct Pause {
  Kind kind;  // one of the first three
  std::uint32_t step;
};

// `run` must have a target.
std::vector<Pause> pausesOf(const Run& run);

}  // namespace obdd::quiz
