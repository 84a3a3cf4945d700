// Gives expressions their meaning, as wires of a circuit.
#pragma once

#include <memory>

#include "core/formula/number.hpp"
#include "core/formula/parser.hpp"

namespace obdd::formula {

// A truth value, which also counts as 0 or 1, or a number that has other values.
struct Value {
  Wire wire;
  std::shared_ptr<const Number> number;

  static Value of(Number number);
  Number asNumber() const { return number ? *number : Number::of(wire); }
};

class Translator {
 public:
  Translator(std::string_view text, const Script& script, Circuit& circuit)
      : text_(text), script_(script), circuit_(circuit) {}

  // The variable of this name, which is new if it has not appeared yet.
  Wire variable(const std::string& name, const Token& where);
  void define(const Token& name, Value value);

  // `head` lists the variables of a definition "f(a, b) = …", and may be empty.
  Value valueOf(const Expression& expression, std::span<const Token> head);
  Wire truthOf(const Expression& expression, std::span<const Token> head);

  // What lists of rows count in, the most significant first, where their definition has no head.
  std::vector<Wire> usualRowBits;

 private:
  struct Operand {
    const Expression* expression;
    Value value;
  };
  using Operands = std::span<const Operand>;

  Value apply(const Expression& expression, Operands operands);
  Value named(const Token& token);
  Value called(const Token& function, Operands operands);
  Value chosen(Operands operands);

  Wire truth(const Operand& operand) const;
  std::vector<Wire> truths(Operands operands) const;
  Wire logic(Operands chain);
  Wire implications(Operands chain);
  Wire compare(Kind kind, const Number& a, const Number& b);
  Wire rowsWithin(const Operand& first, const Operand& last);
  Wire rows(Operands list);
  BigInt rowNumber(const Operand& row) const;

  Number products(Operands chain);
  static Number sum(Operands operands);
  BigInt wholeConstant(const Operand& operand, int least) const;

  std::string_view text_;
  const Script& script_;
  Circuit& circuit_;
  bool hasHead_ = false;
  std::vector<Wire> rowBits_;  // least significant first
  ankerl::unordered_dense::map<std::string, Wire> variables_;
  ankerl::unordered_dense::map<std::string, Value> definitions_;
};

}  // namespace obdd::formula
