#include "core/learn/rehearsal.hpp"

namespace obdd {
namespace {

// The page rehearses anew for every step that it shows, so only small lessons can be varied.
constexpr std::uint32_t variations = 40;
constexpr std::uint32_t mostVariables = 12;
constexpr std::uint32_t mostQuestions = 4'000;  // in all variations

struct Lesson {
  std::uint32_t questions = 0;
  std::vector<Word> counterexamples;
};

Lesson longestLesson(LearnerKind learner, const Diagram& target, std::uint32_t seed,
                     const OnProgress& onProgress) {
  Lesson longest;
  const auto rehearse = [&](ComputerTeacher teacher) {
    const Counts counts =
        Session(learner, target.variables, teacher, {.onProgress = onProgress}).result().counts;
    if (counts.total() > longest.questions) longest = {counts.total(), teacher.given()};
  };
  for (const auto choice : {Counterexamples::first, Counterexamples::last, Counterexamples::random})
    rehearse({target, choice, seed});
  if (target.variables.size() > mostVariables) return longest;

  // Keep more and more of the longest lesson's beginning, and try another ending.
  const std::uint32_t rounds = std::min(variations, mostQuestions / longest.questions);
  for (std::uint32_t round = 0; round < rounds; ++round) {
    std::vector<Word> beginning = longest.counterexamples;
    beginning.resize(beginning.size() * round / rounds);
    rehearse({target, Counterexamples::random, seed + round + 1, std::move(beginning)});
  }
  return longest;
}

}  // namespace

ComputerTeacher teacherFor(LearnerKind learner, Diagram target, Counterexamples choice, std::uint32_t seed,
                           const OnProgress& onProgress) {
  std::vector<Word> script;
  if (choice == Counterexamples::unhelpful)
    script = longestLesson(learner, target, seed, onProgress).counterexamples;
  return {std::move(target), choice, seed, std::move(script)};
}

}  // namespace obdd
