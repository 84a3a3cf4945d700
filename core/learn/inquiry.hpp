// A session that asks no more than it is allowed to, and that has a result whenever it is stopped.
#pragma once

#include "core/learn/learner.hpp"
#include "core/learn/metered_teacher.hpp"
#include "core/learn/sampling_teacher.hpp"

namespace obdd {

// The teacher accepted the diagram; it passed the samples; or learning was stopped before either.
enum class Status { exact, probable, unconfirmed };

struct Finding {
  Diagram diagram;
  Counts counts;  // of the questions that reached the teacher, samples included
  Status status;
  std::optional<std::uint32_t> samples;  // that a probable diagram got right in a row
};

class Inquiry {
 public:
  // With `sampling`, the teacher is a black box and gets no equivalence query.
  Inquiry(LearnerKind kind, std::vector<std::string> variables, Teacher& teacher,
          std::optional<Sampling> sampling = {}, OnProgress onProgress = {});

  // Runs until this many questions have been asked in all, or the teacher makes it wait.
  void allow(std::uint32_t questions) { meter_.allow(questions); }

  bool done() const { return session_.done(); }
  const Counts& counts() const { return meter_.counts(); }
  const Learner& learner() const { return session_.learner(); }

  // Once only when it is done. Throws what the learner threw.
  Finding finding();

 private:
  MeteredTeacher meter_;
  std::unique_ptr<SamplingTeacher> sampler_;
  Session session_;
};

}  // namespace obdd
