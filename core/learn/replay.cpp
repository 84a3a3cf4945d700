#include "core/learn/replay.hpp"

#include <algorithm>
#include <limits>

#include "core/learn/rehearsal.hpp"
#include "core/learn/waiting_teacher.hpp"

namespace obdd {
namespace {

constexpr std::uint32_t wholeRun = std::numeric_limits<std::uint32_t>::max();
constexpr std::size_t dialogueShown = 200;

struct PastLastStep {};

struct Recorder : Observer {
  explicit Recorder(std::uint32_t lastStep) : lastStep(lastStep) {}

  void note(Event next) override {
    if (outline.steps > lastStep) throw PastLastStep{};
    const std::uint32_t step = outline.steps++;
    const auto* proposed = std::get_if<event::Propose>(&latest);
    if (const auto* refuted = std::get_if<event::Refuted>(&next)) {
      dialogue.push_back({step, proposed->size, Fact{refuted->word, refuted->label}});
    }
    if (std::holds_alternative<event::Accepted>(next)) dialogue.push_back({step, proposed->size});
    if (std::holds_alternative<event::Propose>(next)) outline.marks.push_back({step, MarkKind::proposed});
    if (std::holds_alternative<event::Inconsistent>(next)) outline.marks.push_back({step, MarkKind::saved});
    if (std::holds_alternative<event::WrongLength>(next))
      outline.marks.push_back({step, MarkKind::wrongLength});
    latest = std::move(next);
    answer.reset();
  }

  void answered(Answer given) override {
    if (given.origin == Origin::teacher)
      dialogue.push_back({outline.steps - 1, {}, Fact{given.word, given.label}});
    answer = std::move(given);
  }

  std::uint32_t marked(MarkKind kind) const { return std::ranges::count(outline.marks, kind, &Mark::kind); }

  std::uint32_t lastStep;
  Outline outline;
  std::vector<Exchange> dialogue;
  Event latest;
  std::optional<Answer> answer;
};

std::optional<ComputerTeacher> computerFor(const Run& run, const OnProgress& onProgress) {
  if (!run.target) return {};
  return teacherFor(run.learner, *run.target, run.counterexamples, run.seed, onProgress);
}

// Plays `run` up to a step, its end or its first open question.
struct Replay {
  Replay(const Run& run, std::uint32_t lastStep, const OnProgress& onProgress)
      : recorder(lastStep),
        computer(computerFor(run, onProgress)),
        person(run.facts.value_or(std::vector<Fact>{}),
               computer ? static_cast<Teacher&>(*computer) : waiting),
        session(run.learner, run.variables, person, {&recorder, onProgress, run.facts.has_value()}) {
    try {
      if (session.done()) session.result();
    } catch (const PastLastStep&) {  // NOLINT(bugprone-empty-catch): the learner stopped where we asked
    }
  }

  Recorder recorder;
  WaitingTeacher waiting;
  std::optional<ComputerTeacher> computer;
  FactTeacher person;
  Session session;
};

}  // namespace

Outline outlineOf(const Run& run, const OnProgress& onProgress) {
  return std::move(Replay(run, wholeRun, onProgress).recorder.outline);
}

Frame frameOf(const Run& run, std::uint32_t step, const OnProgress& onProgress) {
  const Replay replay(run, step, onProgress);
  const Recorder& recorder = replay.recorder;
  const std::vector<Exchange>& dialogue = recorder.dialogue;
  const Word* question = replay.waiting.assignment();
  return {
      .step = recorder.outline.steps - 1,
      .event = recorder.latest,
      .answer = recorder.answer,
      .question = question != nullptr ? std::optional(*question) : std::nullopt,
      .tally = {replay.session.oracle().counts(), recorder.marked(MarkKind::saved),
                recorder.marked(MarkKind::wrongLength)},
      .view = replay.session.learner().view(),
      .dialogue = {dialogue.end() - std::min(dialogue.size(), dialogueShown), dialogue.end()},
  };
}

std::vector<Exchange> dialogueOf(const Run& run, const OnProgress& onProgress) {
  return std::move(Replay(run, wholeRun, onProgress).recorder.dialogue);
}

std::vector<Fact> answersUntilHypothesis(const Run& run, const Diagram& source) {
  Replay replay(run, wholeRun, {});
  std::vector<Fact> facts;
  while (const Word* question = replay.waiting.assignment()) {
    facts.push_back({*question, evaluate(source, *question)});
    replay.waiting.answer(facts.back().label);
  }
  return facts;
}

}  // namespace obdd
