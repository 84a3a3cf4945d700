// The frugal learner's diagrams, with the names by which the page follows their nodes from step to step.
#pragma once

#include "core/learn/frugal/draft.hpp"
#include "core/learn/learner.hpp"

namespace obdd::frugal {

LearnerView showDraft(const Draft& draft);
LearnerView showGuess(const Diagram& diagram);

// Newest first.
std::vector<event::NewNode> latestCertificates(const Draft& draft);

}  // namespace obdd::frugal
