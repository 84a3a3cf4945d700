#include "core/learn/inquiry.hpp"

namespace obdd {

Inquiry::Inquiry(LearnerKind kind, std::vector<std::string> variables, Teacher& teacher,
                 std::optional<Sampling> sampling, OnProgress onProgress)
    : meter_(teacher),
      sampler_(sampling ? std::make_unique<SamplingTeacher>(meter_, *sampling) : nullptr),
      session_(kind, std::move(variables), sampler_ ? static_cast<Teacher&>(*sampler_) : meter_,
               {.onProgress = std::move(onProgress)}) {}

Finding Inquiry::finding() {
  if (!done()) return {learner().bestSoFar(), counts(), Status::unconfirmed};
  Diagram diagram = session_.result().diagram;
  if (sampler_) return {std::move(diagram), counts(), Status::probable, sampler_->passed()};
  return {std::move(diagram), counts(), Status::exact};
}

}  // namespace obdd
