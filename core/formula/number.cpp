#include "core/formula/number.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <utility>

#include "core/bdd/error.hpp"
#include "core/bdd/limits.hpp"

namespace obdd::formula {
namespace {

std::size_t widthOf(const BigInt& value) {
  return value.is_zero() ? 0 : (value.sign() > 0 ? msb(value) : msb(-value)) + 1;
}

void scale(Number& number, const BigInt& factor) {
  if (factor == 1) return;
  const auto stretch = [&](BigInt& value) {
    value *= factor;
    checkWidth(widthOf(value));
  };
  stretch(number.constant);
  for (Number::Term& term : number.terms) stretch(term.weight);
}

void setDecimals(Number& number, std::uint32_t decimals) {
  scale(number, pow(BigInt(10), decimals - number.decimals));
  number.decimals = decimals;
}

// The same number with positive weights, so that its constant is its least value.
Number fromBelow(Number number) {
  for (auto& [wire, weight] : number.terms) {
    if (weight > 0) continue;
    number.constant += weight;
    weight = -weight;
    wire = !wire;
  }
  return number;
}

// The low `width` bits. Each column of the long addition is worked off with full adders.
std::vector<Wire> lowBits(Circuit& circuit, const Number& signedNumber, std::size_t width) {
  checkWidth(width);
  const Number number = fromBelow(signedNumber);
  std::vector<std::vector<Wire>> columns(width + 1);
  const auto enter = [&](Wire wire, const BigInt& weight) {
    for (std::size_t at = lsb(weight); at < std::min(width, widthOf(weight)); ++at) {
      if (bit_test(weight, at)) columns[at].push_back(wire);
    }
  };
  const BigInt modulus = BigInt(1) << width;
  enter(Wire::constant(true), number.constant % modulus + 2 * modulus);
  for (const auto& [wire, weight] : number.terms) enter(wire, weight);

  std::vector<Wire> bits(width);
  for (std::size_t at = 0; at < width; ++at) {
    std::vector<Wire>& column = columns[at];
    if (column.size() % 2 == 0) column.push_back(Wire::constant(false));
    Wire sum = column[0];
    for (std::size_t next = 1; next < column.size(); next += 2) {
      const Wire odd = circuit.differ(column[next], column[next + 1]);
      columns[at + 1].push_back(circuit.choose(odd, sum, column[next]));
      sum = circuit.differ(sum, odd);
    }
    bits[at] = sum;
  }
  return bits;
}

// All bits of a number that is never negative.
std::vector<Wire> allBits(Circuit& circuit, const Number& number) {
  BigInt most = number.constant;
  for (const Number::Term& term : number.terms) most += std::max<BigInt>(term.weight, 0);
  return lowBits(circuit, number, widthOf(most));
}

// Without regard to decimals. (a0 + A)(b0 + B) = a0 b + b0 A + AB, where a0 and b0 are the least values.
Number longProduct(Circuit& circuit, const Number& a, const Number& b) {
  Number restOfA = fromBelow(a);
  Number restOfB = fromBelow(b);
  const BigInt leastA = std::exchange(restOfA.constant, 0);
  const BigInt leastB = std::exchange(restOfB.constant, 0);
  restOfA.decimals = 0;
  const std::vector<Wire> bitsOfA = allBits(circuit, restOfA);
  const std::vector<Wire> bitsOfB = allBits(circuit, restOfB);
  if (bitsOfA.size() * bitsOfB.size() > limits::gates / 100) {
    throw Error(Fault::limit,
                std::format("The widths of these numbers multiply to more than {}, which is the limit.",
                            limits::gates / 100));
  }
  Number product;
  for (std::size_t i = 0; i < bitsOfA.size(); ++i) {
    for (std::size_t j = 0; j < bitsOfB.size(); ++j) {
      product.terms.emplace_back(circuit.both(bitsOfA[i], bitsOfB[j]), BigInt(1) << (i + j));
    }
  }
  product = Number::ofBits(allBits(circuit, product));
  product.add({b.constant, b.terms}, leastA);
  product.add(restOfA, leastB);
  return product;
}

void checkWhole(const Number& number) {
  if (number.decimals > 0) throw Error("This works on whole numbers only.");
}

// Each step of long division is a diagram as large as the result. A sum of inputs needs none of them, unless
// the divisor is too large to list its remainders. By a power of two, the low bits are simpler still.
std::optional<Number> directRemainder(Circuit& circuit, const Number& dividend, const BigInt& divisor) {
  if (divisor >= 1 << 16 || lsb(divisor) == msb(divisor)) return {};
  const auto reduced = [&](const BigInt& value) {
    return static_cast<std::uint32_t>((value % divisor + divisor) % divisor);
  };
  RemainderBit wanted{.constant = reduced(dividend.constant), .divisor = static_cast<std::uint32_t>(divisor)};
  std::vector<Wire> operands;
  for (const auto& [wire, weight] : dividend.terms) {
    if (circuit.gate(wire.gate()).kind != Circuit::Kind::input) return {};
    operands.push_back(wire);
    wanted.weights.push_back(reduced(weight));
  }
  std::vector<Wire> bits;
  for (; wanted.bit < widthOf(divisor - 1); ++wanted.bit) bits.push_back(circuit.remainder(operands, wanted));
  return Number::ofBits(bits);
}

}  // namespace

void checkWidth(std::size_t bits) {
  if (bits <= 2 * limits::variables) return;
  throw Error(Fault::limit,
              std::format("A number has more than {} bits, which is the limit.", 2 * limits::variables));
}

Number Number::of(Wire wire) {
  Number number{wire.negated() ? 1 : 0};
  if (wire.gate() != 0) number.terms.emplace_back(wire.negatedIf(wire.negated()), wire.negated() ? -1 : 1);
  return number;
}

Number Number::ofBits(std::span<const Wire> bits) {
  Number number;
  for (std::size_t at = 0; at < bits.size(); ++at) number.terms.emplace_back(bits[at], BigInt(1) << at);
  number.tidy();
  return number;
}

Number Number::ofLiteral(std::string_view spelling) {
  checkWidth(spelling.size());
  const int base = spelling.starts_with("0x") ? 16 : spelling.starts_with("0b") ? 2 : 10;
  Number number;
  if (spelling.contains('.')) number.decimals = spelling.size() - spelling.find('.') - 1;
  for (const char character : spelling.substr(base == 10 ? 0 : 2)) {
    if (character == '.') continue;
    number.constant =
        number.constant * base + (character <= '9' ? character - '0' : (character | 0x20) - 'a' + 10);
  }
  return number;
}

void Number::add(Number other, const BigInt& factor) {
  if (other.decimals != decimals)
    setDecimals(other.decimals < decimals ? other : *this, std::max(decimals, other.decimals));
  scale(other, factor);
  constant += other.constant;
  terms.append_range(other.terms | std::views::as_rvalue);
}

void Number::tidy() {
  std::ranges::sort(terms, {}, &Term::wire);
  std::size_t kept = 0;
  for (Term& term : terms) {
    if (term.wire.negated()) {  // !x is 1 - x
      constant += term.weight;
      term = {!term.wire, -term.weight};
    }
    if (kept > 0 && terms[kept - 1].wire == term.wire) {
      terms[kept - 1].weight += term.weight;
    } else {
      std::swap(terms[kept++], term);
    }
  }
  terms.resize(kept);
  std::erase_if(terms, [](const Term& term) { return term.weight.is_zero() || term.wire.gate() == 0; });
}

std::size_t Number::width() const {
  std::size_t widest = widthOf(constant);
  for (const Term& term : terms) widest = std::max(widest, widthOf(term.weight));
  return widest;
}

std::size_t Number::bulk() const { return (terms.size() + 1) * (1 + width() / 128); }

std::optional<Wire> Number::asWire() const {
  if (decimals > 0 || terms.size() > 1 || constant < 0 || constant > 1) return {};
  if (terms.empty()) return Wire::constant(constant == 1);
  if (terms[0].weight != 1 - 2 * constant) return {};
  return terms[0].wire.negatedIf(constant == 1);
}

std::optional<BigInt> Number::asInteger() const {
  return terms.empty() && decimals == 0 ? std::optional(constant) : std::nullopt;
}

Wire isNonNegative(Circuit& circuit, Number number) {
  number.tidy();
  std::vector<Wire> wires;
  Threshold threshold{.bound = -number.constant};
  for (auto& [wire, weight] : number.terms) {
    wires.push_back(wire);
    threshold.weights.push_back(std::move(weight));
  }
  return circuit.threshold(wires, std::move(threshold));
}

Wire bitOf(Circuit& circuit, const Number& number, std::size_t position) {
  checkWhole(number);
  return lowBits(circuit, number, position + 1).back();
}

Number multiply(Circuit& circuit, const Number& a, const Number& b) {
  Number product;
  if (a.terms.empty() || b.terms.empty()) {
    product = a.terms.empty() ? b : a;
    scale(product, (a.terms.empty() ? a : b).constant);
  } else {
    product = longProduct(circuit, a, b);
  }
  product.decimals = a.decimals + b.decimals;
  checkWidth(product.decimals);
  product.tidy();
  return product;
}

Division divide(Circuit& circuit, Number dividend, const BigInt& divisor) {
  checkWhole(dividend);
  // Whole multiples of the divisor lift a negative dividend, and come off the quotient again.
  const BigInt lift = std::max<BigInt>(0, (divisor - 1 - fromBelow(dividend).constant) / divisor);
  dividend.constant += lift * divisor;
  if (dividend.terms.empty()) return {{dividend.constant / divisor - lift}, {dividend.constant % divisor}};
  std::vector<Wire> bits = allBits(circuit, dividend);
  Number remainder;
  for (std::size_t at = bits.size(); at-- > 0;) {  // long division; the quotient takes the place of the bits
    Number partial = Number::of(bits[at]);
    partial.add(remainder, 2);
    bits[at] = isNonNegative(circuit, {partial.constant - divisor, partial.terms});
    partial.add(Number::of(bits[at]), -divisor);
    remainder = Number::ofBits(lowBits(circuit, partial, widthOf(divisor - 1)));
  }
  Number quotient = Number::ofBits(bits);
  quotient.constant -= lift;
  return {quotient, directRemainder(circuit, dividend, divisor).value_or(remainder)};
}

}  // namespace obdd::formula
