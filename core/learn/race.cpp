#include "core/learn/race.hpp"

#include <magic_enum/magic_enum.hpp>

#include "core/learn/inquiry.hpp"
#include "core/learn/rehearsal.hpp"

namespace obdd {
namespace {

std::uint32_t nextAfter(std::uint32_t count) { return count + 1 + count / 32; }

Lane laneOf(LearnerKind kind, const Diagram& target, ComputerTeacher teacher, const OnProgress& onProgress) {
  Inquiry inquiry(kind, target.variables, teacher, {}, onProgress);
  std::vector<Milestone> course;
  for (std::uint32_t questions = 0; !inquiry.done(); inquiry.allow(questions = nextAfter(questions)))
    course.push_back({1.0 * questions, inquiry.learner().nodesFound()});
  const Finding finding = inquiry.finding();
  course.push_back({1.0 * finding.counts.total(), static_cast<std::uint32_t>(finding.diagram.size())});
  return {kind, finding.counts, boundsOf(kind, target), std::move(course)};
}

}  // namespace

Race raceOn(const Diagram& target, Counterexamples choice, std::uint32_t seed, const OnProgress& onProgress) {
  Race race;
  for (const LearnerKind kind : magic_enum::enum_values<LearnerKind>())
    race.lanes.push_back(
        laneOf(kind, target, teacherFor(kind, target, choice, seed, onProgress), onProgress));
  for (std::uint32_t nodes = 0;; nodes = std::min<std::uint32_t>(nextAfter(nodes), target.size())) {
    const Bounds bounds = boundsOf(LearnerKind::table, nodes + sinkCount, target.variables.size());
    race.bound.push_back({*bounds.membership + bounds.equivalence, nodes});
    if (nodes == target.size()) return race;
  }
}

}  // namespace obdd
