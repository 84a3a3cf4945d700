// Makes the computer's teachers, among them the unhelpful one.
//
// No fixed rule for counterexamples is bad for every target. But a learner is deterministic, so the
// unhelpful teacher rehearses the lesson with a copy of it, and then gives the longest lesson that it found.
#pragma once

#include "core/learn/computer_teacher.hpp"
#include "core/learn/learner.hpp"

namespace obdd {

// An unhelpful one takes at least as many questions as the first, the last and, with this seed, the random
// one.
ComputerTeacher teacherFor(LearnerKind learner, Diagram target, Counterexamples choice, std::uint32_t seed,
                           const OnProgress& onProgress = {});

}  // namespace obdd
