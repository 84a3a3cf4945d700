// What every learner offers, and the list of them.
#pragma once

#include <memory>

#include "core/learn/frugal/view.hpp"
#include "core/learn/oracle.hpp"
#include "core/learn/table/view.hpp"

namespace obdd {

enum class LearnerKind { dfa, table, frugal };

// What a learner believes at the moment.
struct LearnerView {
  Diagram hypothesis;
  std::vector<Identity> identities;  // one for each inner node of the hypothesis
  std::optional<TableView> table;
  std::optional<FrugalView> frugal;
};

// A learner is deterministic: the same answers give the same run. That makes undo and seeking a replay.
class Learner {
 public:
  virtual ~Learner() = default;

  // Asks until the teacher accepts, and returns the minimum OBDD in the oracle's variable order.
  virtual Task<Diagram> run() = 0;

  // May be called between any two steps. It asks nothing.
  virtual LearnerView view() const = 0;

  // What to return if learning has to stop now.
  virtual Diagram bestSoFar() const { return view().hypothesis; }

  virtual std::uint32_t nodesFound() const { return view().hypothesis.size(); }
};

std::unique_ptr<Learner> makeLearner(LearnerKind kind, Oracle& oracle);

// The most questions that the learner can need, where that is proven with a constant.
struct Bounds {
  std::uint32_t n;  // the target's nodes, its two sinks included
  std::uint32_t m;  // its variables
  std::optional<double> membership;
  double equivalence;
};

Bounds boundsOf(LearnerKind kind, std::uint32_t nodes, std::uint32_t variables);

inline Bounds boundsOf(LearnerKind kind, const Diagram& target) {
  return boundsOf(kind, target.idCount(), target.variables.size());
}

struct Learned {
  Diagram diagram;
  Counts counts;
};

// A learner at work. It starts at once, and sleeps whenever its teacher makes it wait.
class Session {
 public:
  Session(LearnerKind kind, std::vector<std::string> variables, Teacher& teacher, OracleOptions options = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  bool done() const { return task_.done(); }
  Learned result() { return {task_.result(), oracle_.counts()}; }  // once, when done
  const Oracle& oracle() const { return oracle_; }
  const Learner& learner() const { return *learner_; }

 private:
  Oracle oracle_;
  std::unique_ptr<Learner> learner_;
  Task<Diagram> task_;
};

}  // namespace obdd
