// Reads a formula by precedence climbing. docs/formulas.md gives the grammar.
#pragma once

#include "core/formula/lexer.hpp"

namespace obdd::formula {

struct Expression {
  Kind kind;
  std::vector<Expression> operands;  // a chain of one operator is flat, so depth follows nesting alone
  std::size_t variable = 0;          // for a name: an index into Formula::variables
};

struct Formula {
  std::vector<std::string> variables;  // in order of first appearance
  Expression expression;
};

Formula parse(std::string_view text);

}  // namespace obdd::formula
