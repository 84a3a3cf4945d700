// Predictions, homework, and the demonstrations in the lessons.
#include "core/hardness/adversary.hpp"
#include "core/hardness/arrangement.hpp"
#include "core/hardness/orders.hpp"
#include "core/quiz/homework.hpp"
#include "core/quiz/merge.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {

EMSCRIPTEN_BINDINGS(teaching) {
  expose<quiz::pausesOf>("pausesOf(run)");
  expose<quiz::tellApart>("tellApart(graph, first, second)");
  expose<quiz::homeworkFor>("homeworkFor(assignment, student)");
  expose<hardness::adversaryOnMember>("adversaryOnMember(candidates, alive, assignment)");
  expose<hardness::adversaryOnHypothesis>("adversaryOnHypothesis(candidates, alive, hypothesis)");
  expose<hardness::learnInEveryOrder>("learnInEveryOrder(teacher)");
  expose<hardness::arrangementCost>("arrangementCost(links, arrangement)");
  expose<hardness::bestArrangement>("bestArrangement(links, vertices)");
}

}  // namespace obdd::js
