// Writes an expression with every bracket and one sign per operator, to show how it was understood.
#pragma once

#include "core/formula/parser.hpp"

namespace obdd::formula {

// Appends to `text`, and stops adding operands once that is longer than `room`.
void readBack(const Expression& expression, std::string& text, std::size_t room);

}  // namespace obdd::formula
