#include "core/learn/learner.hpp"

#include <algorithm>
#include <cmath>

#include "core/learn/frugal/frugal_learner.hpp"
#include "core/learn/table/table_learner.hpp"

namespace obdd {

std::unique_ptr<Learner> makeLearner(LearnerKind kind, Oracle& oracle) {
  if (kind == LearnerKind::frugal) return std::make_unique<FrugalLearner>(oracle);
  return std::make_unique<TableLearner>(oracle, kind == LearnerKind::table);
}

Bounds boundsOf(LearnerKind kind, std::uint32_t nodes, std::uint32_t variables) {
  Bounds bounds{.n = nodes, .m = variables};
  const double n = bounds.n;
  const double m = std::max(bounds.m, 1U);
  switch (kind) {
    case LearnerKind::dfa:  // Corollary 7
      bounds.equivalence = 2 * n * m;
      break;
    case LearnerKind::table:  // Theorem 14: the table, the self-consistency checks and the searches
      bounds.equivalence = n;
      bounds.membership = 3 * (m + 1) * n * n + 4 * m * n * n + 2 * m * n * std::ceil(std::log2(m));
      break;
    case LearnerKind::frugal:  // each proven node pays for one
      bounds.equivalence = n;
      break;
  }
  return bounds;
}

Session::Session(LearnerKind kind, std::vector<std::string> variables, Teacher& teacher,
                 OracleOptions options)
    : oracle_(std::move(variables), teacher, std::move(options)),
      learner_(makeLearner(kind, oracle_)),
      task_(learner_->run()) {
  task_.start();
}

}  // namespace obdd
