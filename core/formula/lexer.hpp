// Splits a typed formula into tokens, giving each operator's many spellings one kind.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/bdd/error.hpp"

namespace obdd::formula {

enum class Kind : std::uint8_t {
  // Operands
  name,
  number,
  zero,
  one,
  call,
  minterms,
  maxterms,
  dontCares,
  // Logic
  negation,
  overline,
  prime,
  conjunction,
  nand,
  exclusiveOr,
  xnor,
  disjunction,
  nor,
  implication,
  converse,
  equivalence,
  question,
  colon,
  ifWord,
  thenWord,
  elseWord,
  // Arithmetic. The dialect decides whether the first five are logic instead.
  plus,
  minus,
  times,
  slash,
  caret,
  modulo,
  shiftLeft,
  shiftRight,
  select,
  less,
  atMost,
  equal,
  unequal,
  atLeast,
  greater,
  // Punctuation
  define,
  sigma,
  pi,
  open,
  close,
  comma,
  range,
  semicolon,
  blank,
  end,
};

struct Token {
  Kind kind;
  std::string_view spelling;  // a view into the text, which also gives its place
  std::string name;           // of a variable, without quotes and with its subscript as plain digits
  bool quoted = false;        // so never split, and never a function's name
  bool startsLine = false;
};

// The last token is `end`.
std::vector<Token> tokenize(std::string_view text);

bool startsOperand(Kind kind);
bool endsOperand(Kind kind);
bool isComparison(Kind kind);
bool touches(const Token& first, const Token& second);  // with no blank between them

// Whether `token` is this word, unquoted and in any letter case.
bool isWord(const Token& token, std::string_view word);

// `name` as it must be typed: in quotes, unless it is a plain word.
std::string spellName(std::string_view name);

}  // namespace obdd::formula
