// Reads one expression by precedence climbing. docs/formulas.md gives the grammar.
#pragma once

#include "core/formula/dialect.hpp"

namespace obdd::formula {

// How tightly operators bind, loosest first.
enum class Strength : std::uint8_t {
  none,
  equivalence,
  implication,
  disjunction,
  parity,
  conjunction,
  comparison,
  shift,
  sum,
  product,
};
Strength strengthOf(Kind kind);

// Operators of one strength form one flat chain, so that depth follows nesting alone.
struct Expression {
  Kind kind;           // a chain has the kind of its first operator
  const Token* token;  // where to point in a message
  std::vector<Expression> operands;
  Kind joint = Kind::end;  // in a chain: the operator before this operand

  bool isChain() const { return operands.size() > 1 && operands[1].joint != Kind::end; }
};

// The result points into `tokens`.
Expression parse(std::string_view text, std::span<const Token> tokens, const Dialect& dialect);

}  // namespace obdd::formula
