// Learning for the library and the command: from a diagram, or from a teacher in JavaScript.
#include "core/learn/computer_teacher.hpp"
#include "core/learn/learner.hpp"
#include "core/learn/waiting_teacher.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {

// Exactly one field is set.
struct Turn {
  std::optional<Word> assignment;
  std::optional<Diagram> hypothesis;
  std::optional<Learned> learned;
};

// A session that JavaScript drives, one answer at a time.
struct Interview {
  WaitingTeacher teacher;
  std::optional<Session> session;

  Turn turn() {
    if (session->done()) return {.learned = session->result()};
    if (const Word* assignment = teacher.assignment()) return {.assignment = *assignment};
    return {.hypothesis = *teacher.hypothesis()};
  }
};

namespace {

Learned learnDiagram(const Diagram& target, LearnerKind learner, Counterexamples choice, std::uint32_t seed) {
  ComputerTeacher teacher(target, choice, seed);
  return Session(learner, target.variables, teacher, {.onProgress = progressListener()}).result();
}

Turn beginInterview(Interview& interview, LearnerKind learner, std::vector<std::string> variables) {
  interview.session.emplace(learner, std::move(variables), interview.teacher);
  return interview.turn();
}

Turn answerMembership(Interview& interview, bool label) {
  interview.teacher.answer(label);
  return interview.turn();
}

Turn answerEquivalence(Interview& interview, std::optional<Word> counterexample) {
  interview.teacher.judge(std::move(counterexample));
  return interview.turn();
}

}  // namespace

EMSCRIPTEN_BINDINGS(learn) {
  expose<learnDiagram>("learnDiagram(target, learner, counterexamples, seed)");
  emscripten::class_<Interview>("Interview").constructor();
  expose<beginInterview>("beginInterview(interview, learner, variables)");
  expose<answerMembership>("answerMembership(interview, label)");
  expose<answerEquivalence>("answerEquivalence(interview, counterexample)");
}

}  // namespace obdd::js
