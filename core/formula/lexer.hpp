// Splits a typed formula into tokens, giving each operator's many spellings one kind.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace obdd::formula {

enum class Kind {
  name,
  zero,
  one,
  negation,
  conjunction,
  nand,
  exclusiveOr,
  disjunction,
  nor,
  implication,
  equivalence,
  open,
  close,
  end
};

struct Token {
  Kind kind;
  std::string_view spelling;  // a view into the text, which also gives its place
  std::string name;           // of a variable, without quotes
};

// The last token is `end`.
std::vector<Token> tokenize(std::string_view text);

// `name` as it must be typed: in quotes, unless it is a plain word.
std::string spellName(std::string_view name);

}  // namespace obdd::formula
