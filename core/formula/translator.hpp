// Gives expressions their meaning, as wires of a circuit.
#pragma once

#include <variant>

#include "core/formula/number.hpp"
#include "core/formula/parser.hpp"

namespace obdd::formula {

class Translator {
 public:
  using Value = std::variant<Wire, Number>;

  Translator(std::string_view text, const Script& script, Circuit& circuit)
      : text_(text), script_(script), circuit_(circuit) {}

  // The variable of this name, which is new if it has not appeared yet.
  Wire variable(const std::string& name, const Token& where);
  void define(const Token& name, Value value);

  // `head` lists the variables of a definition "f(a, b) = …", and may be empty.
  Value valueOf(const Expression& expression, std::span<const Token> head);
  Wire truthOf(const Expression& expression, std::span<const Token> head);

  // What minterm lists count in, the most significant first, if their definition has no head.
  std::vector<Wire> rowBits;

 private:
  Wire truth(const Expression& expression);
  Wire logic(const Expression& chain);
  Wire implications(const Expression& chain);
  Wire comparisons(const Expression& chain);
  Wire compare(Kind kind, const Number& a, const Number& b);
  Wire called(const Expression& call);
  Wire rows(const Expression& list);
  std::vector<Wire> truths(std::span<const Expression> expressions);

  Number number(const Expression& expression);
  Number sum(std::span<const Expression> operands);
  Number products(const Expression& chain);
  Number chosen(const Expression& choice);
  BigInt wholeConstant(const Expression& expression, int least);

  Value named(const Token& token);
  Wire asTruth(const Value& value, const Token& where) const;

  // Arithmetic knows no places, so its errors get that of `where`.
  template <class Work>
  auto at(const Token& where, const Work& work);

  std::string_view text_;
  const Script& script_;
  Circuit& circuit_;
  std::span<const Token> head_;
  ankerl::unordered_dense::map<std::string, Wire> variables_;
  ankerl::unordered_dense::map<std::string, Value> definitions_;
};

}  // namespace obdd::formula
