// The one entrance to the compilers.
#pragma once

#include "core/bayes/compact/merge.hpp"
#include "core/bdd/progress.hpp"

namespace obdd::bayes {

enum class Method { compact, paper };
enum class Ordering { informed, narrow, declared };

// With neither `epsilon` nor `nodes`, the diagram is exact.
struct CompileOptions {
  std::optional<double> epsilon;
  std::optional<double> nodes;  // the most that the diagram may have
  std::optional<Method> method;
  std::optional<Ordering> order;  // by default narrow for the paper's method, else informed
  std::optional<Distribution> distribution;
  std::optional<Errors> errors;
};

struct Compiled {
  Diagram diagram;
  double errorBound = 0;
  Order order;
};

// The order that `compile` takes. Throws if the options are bad.
Order orderFor(const Classifier& classifier, const CompileOptions& options);

Compiled compile(const Classifier& classifier, const CompileOptions& options,
                 const OnProgress& onProgress = {});

}  // namespace obdd::bayes
