// Arithmetic on wires. A number is a constant plus a weighted sum of wires, which sums, constant
// multiples and comparisons use as it is. Only products, quotients and single bits need adders.
//
// Nothing overflows: a result is as wide as its values need.
#pragma once

#include "core/bdd/circuit/circuit.hpp"

namespace obdd::formula {

struct Number {
  struct Term {
    Wire wire;
    BigInt weight;
  };

  BigInt constant;
  std::vector<Term> terms;
  std::uint32_t decimals = 0;  // the value is the sum divided by 10^decimals

  static Number of(Wire wire);
  static Number ofBits(std::span<const Wire> bits);  // least significant first
  static Number ofLiteral(std::string_view spelling);

  // Adds `factor` times `other`. Call `tidy` after a run of these.
  void add(Number other, const BigInt& factor = 1);
  void tidy();  // one term per gate, none of them negated

  std::size_t width() const;  // in bits, of its largest weight or its constant
  std::size_t bulk() const;   // its terms, of which a wide one counts as several

  std::optional<Wire> asWire() const;  // if it is 0, 1 or a single wire
  std::optional<BigInt> asInteger() const;
};

// These throw an Error without a place.
Wire isNonNegative(Circuit& circuit, Number number);
Wire bitOf(Circuit& circuit, const Number& number, std::size_t position);  // in two's complement
Number multiply(Circuit& circuit, const Number& a, const Number& b);

struct Division {
  Number quotient;  // rounded down
  Number remainder;
};
Division divide(Circuit& circuit, Number dividend, const BigInt& divisor);

// Throws if a number this many bits wide is past the limit.
void checkWidth(std::size_t bits);

}  // namespace obdd::formula
