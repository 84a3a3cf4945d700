#include "core/formula/build.hpp"

#include <utility>

#include "core/bdd/manager.hpp"
#include "core/bdd/operations.hpp"

namespace obdd::formula {
namespace {

struct Evaluator {
  std::vector<Level> levels;
  Manager manager;

  Bdd apply(Kind kind, Bdd f, Bdd g) {
    switch (kind) {
      case Kind::conjunction: return manager.conjoin(f, g);
      case Kind::nand: return !manager.conjoin(f, g);
      case Kind::disjunction: return manager.disjoin(f, g);
      case Kind::nor: return !manager.disjoin(f, g);
      case Kind::exclusiveOr: return manager.exclusiveOr(f, g);
      case Kind::equivalence: return !manager.exclusiveOr(f, g);
      case Kind::implication: return manager.disjoin(!f, g);
      default: std::unreachable();
    }
  }

  // Halving an associative chain keeps x1 & x2 & … & xn from rebuilding its whole path n times.
  Bdd balanced(Kind kind, std::span<const Expression> operands) {
    if (operands.size() == 1) return value(operands[0]);
    const Bdd left = balanced(kind, operands.first(operands.size() / 2));
    return apply(kind, left, balanced(kind, operands.subspan(operands.size() / 2)));
  }

  Bdd value(const Expression& expression) {
    const auto& [kind, operands, variable] = expression;
    switch (kind) {
      case Kind::zero:
      case Kind::one: return Bdd::constant(kind == Kind::one);
      case Kind::name: return manager.variable(levels[variable]);
      case Kind::negation: return !value(operands[0]);
      case Kind::implication: {  // a -> b -> c is a -> (b -> c), that is (a & b) -> c
        const Bdd premises = balanced(Kind::conjunction, std::span(operands).first(operands.size() - 1));
        return apply(kind, premises, value(operands.back()));
      }
      case Kind::nand:
      case Kind::nor: {
        Bdd result = value(operands[0]);
        for (const Expression& operand : std::span(operands).subspan(1))
          result = apply(kind, result, value(operand));
        return result;
      }
      default: return balanced(kind, operands);
    }
  }
};

}  // namespace

Diagram build(const Formula& formula, const std::vector<std::string>& order) {
  Evaluator evaluator{.levels = levelsIn(order, formula.variables)};
  return evaluator.manager.diagram(evaluator.value(formula.expression), order);
}

}  // namespace obdd::formula
