#include "core/formula/translator.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "core/formula/functions.hpp"
#include "core/formula/text.hpp"

namespace obdd::formula {
namespace {

using enum Kind;

bool calls(const Expression& expression, Function function) {
  return expression.kind == call && functionNamed(expression.token->name) == function;
}

// Whether the expression's own operator makes a number. A name or a choice may be either.
bool isArithmetic(const Expression& expression) {
  return expression.kind == Kind::number || strengthOf(expression.kind) > Strength::comparison ||
         calls(expression, Function::count);
}

}  // namespace

template <class Work>
auto Translator::at(const Token& where, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    if (error.place) throw;
    refuse(text_, where.spelling, error.what(), error.fault);
  }
}

// Names.

Wire Translator::variable(const std::string& word, const Token& where) {
  const auto known = variables_.find(word);
  if (known != variables_.end()) return known->second;
  return variables_[word] = at(where, [&] { return circuit_.input(word); });
}

void Translator::define(const Token& token, Value value) {
  if (variables_.contains(token.name) || !definitions_.emplace(token.name, std::move(value)).second) {
    refuse(text_, token.spelling, inQuotes(token.name) + " already has a meaning.");
  }
}

Translator::Value Translator::named(const Token& token) {
  const std::string& word = token.name;
  if (const auto known = definitions_.find(word); known != definitions_.end()) return known->second;
  if (const auto known = variables_.find(word); known != variables_.end()) return known->second;
  if (script_.defined.contains(word)) refuse(text_, token.spelling, inQuotes(word) + " is used before it is defined.");
  if (const auto bit = splitIndex(word); bit && definitions_.contains(bit->first)) {
    const Number* whole = std::get_if<Number>(&definitions_[bit->first]);
    if (whole == nullptr || script_.declared.contains(bit->first)) {
      refuse(text_, token.spelling, std::format("{} has no bit {}. Bits count from 0.", inQuotes(bit->first), bit->second));
    }
    return at(token, [&] { return bitOf(circuit_, *whole, bit->second); });
  }
  if (!head_.empty()) refuse(text_, token.spelling, inQuotes(word) + " is not among the variables listed before the \"=\".");
  return variable(word, token);
}

Translator::Value Translator::valueOf(const Expression& expression, std::span<const Token> head) {
  head_ = head;
  if (expression.kind == name) return named(*expression.token);
  if (isArithmetic(expression) || expression.kind == question) return number(expression);
  return truth(expression);
}

Wire Translator::truthOf(const Expression& expression, std::span<const Token> head) {
  return asTruth(valueOf(expression, head), *expression.token);
}

// Truth values.

Wire Translator::asTruth(const Value& value, const Token& where) const {
  if (const Wire* wire = std::get_if<Wire>(&value)) return *wire;
  if (const std::optional<Wire> wire = std::get<Number>(value).asWire()) return *wire;
  refuse(text_, where.spelling,
         inQuotes(where.spelling) + " gives a number where true or false is needed. Compare it, as in a + b >= 2" +
             (where.kind == plus ? ", or write | for or." : "."));
}

std::vector<Wire> Translator::truths(std::span<const Expression> expressions) {
  std::vector<Wire> wires;
  wires.reserve(expressions.size());
  for (const Expression& expression : expressions) wires.push_back(truth(expression));
  return wires;
}

Wire Translator::truth(const Expression& expression) {
  const auto& [kind, token, operands, joint] = expression;
  if (isArithmetic(expression)) return asTruth(number(expression), *token);
  switch (kind) {
    case zero:
    case one: return Wire::constant(kind == one);
    case name: return asTruth(named(*token), *token);
    case negation: return !truth(operands[0]);
    case question: return asTruth(chosen(expression), *token);
    case call: return called(expression);
    case minterms: return rows(expression);
    case maxterms: return !rows(expression);
    case dontCares: refuse(text_, token->spelling, "Don't-cares come after a list of terms: Σm(1, 3) + d(5).");
    case select:
      return at(*token, [&] {
        const BigInt position = wholeConstant(operands[1], 0);
        checkWidth(position);
        return bitOf(circuit_, number(operands[0]), static_cast<std::size_t>(position));
      });
    case implication:
    case converse: return implications(expression);
    default: return isComparison(kind) ? comparisons(expression) : logic(expression);
  }
}

// Each run of one associative operator becomes one gate, so that the builder is free to choose its order.
Wire Translator::logic(const Expression& chain) {
  const Strength strength = strengthOf(chain.kind);
  const auto gate = [&](std::span<const Wire> wires) {
    if (strength == Strength::conjunction) return circuit_.all(wires);
    return strength == Strength::disjunction ? circuit_.any(wires) : circuit_.parity(wires);
  };
  std::vector<Wire> run;
  for (const Expression& operand : chain.operands) {
    if (operand.kind == dontCares && !run.empty()) {
      rows(operand);  // checked, and left to whatever the terms before them give
      continue;
    }
    run.push_back(truth(operand).negatedIf(operand.joint == xnor || operand.joint == equivalence));
    if (operand.joint == nand || operand.joint == nor) run = {!gate(run)};
  }
  return gate(run);
}

// a -> b -> c is a -> (b -> c).
Wire Translator::implications(const Expression& chain) {
  const std::vector<Wire> wires = truths(chain.operands);
  Wire result = wires.back();
  for (std::size_t index = wires.size() - 1; index > 0; --index) {
    const bool forward = chain.operands[index].joint == implication;
    result = circuit_.either(wires[index - 1].negatedIf(forward), result.negatedIf(!forward));
  }
  return result;
}

// 1 <= x <= 5 is 1 <= x and x <= 5.
Wire Translator::comparisons(const Expression& chain) {
  std::vector<Wire> holds;
  Number left = number(chain.operands[0]);
  for (const Expression& operand : chain.operands | std::views::drop(1)) {
    Number right = number(operand);
    holds.push_back(at(*chain.token, [&] { return compare(operand.joint, left, right); }));
    left = std::move(right);
  }
  return circuit_.all(holds);
}

Wire Translator::compare(Kind kind, const Number& a, const Number& b) {
  if (kind == equal || kind == unequal) {
    const Wire notBelow = compare(atLeast, a, b);
    return circuit_.both(notBelow, compare(atMost, a, b)).negatedIf(kind == unequal);
  }
  const bool upward = kind == atLeast || kind == less;
  Number gap = upward ? a : b;
  gap.add(upward ? b : a, -1);
  return isNonNegative(circuit_, std::move(gap)).negatedIf(kind == less || kind == greater);
}

Wire Translator::called(const Expression& expression) {
  const Token& token = *expression.token;
  const std::span<const Expression> operands = expression.operands;
  const Function function = *functionNamed(token.name);
  if (function == Function::odd || function == Function::even) {
    return circuit_.parity(truths(operands)).negatedIf(function == Function::even);
  }
  if (function == Function::ite) return asTruth(chosen(expression), token);
  return at(token, [&] {
    if (function == Function::majority) {
      Number votes;
      for (const Wire wire : truths(operands)) votes.add(Number::of(wire));
      return compare(greater, votes, {operands.size() / 2});
    }
    const Number bound{wholeConstant(operands[0], 0)};
    const Kind kind = function == Function::atLeast ? atLeast : function == Function::atMost ? atMost : equal;
    return compare(kind, sum(operands.subspan(1)), bound);
  });
}

// 1 on the rows of the truth table that are listed.
Wire Translator::rows(const Expression& list) {
  std::vector<Wire> bits = rowBits;
  if (!head_.empty()) bits.clear();
  for (const Token& token : head_) bits.push_back(asTruth(named(token), token));
  std::ranges::reverse(bits);
  const auto rowOf = [&](const Expression& row) {
    BigInt value = wholeConstant(row, 0);
    if ((value >> bits.size()) == 0) return value;
    refuse(text_, row.token->spelling,
           std::format("There is no row {}: with {}, rows run from 0 to {}.", value.str(),
                       counted(bits.size(), "variable"), BigInt((BigInt(1) << bits.size()) - 1).str()));
  };
  std::vector<Wire> listed;
  for (const Expression& entry : list.operands) {
    if (entry.kind == range) {
      const Number row = Number::ofBits(bits);
      const auto [first, last] = std::minmax({rowOf(entry.operands[0]), rowOf(entry.operands[1])});
      const Wire fromFirst = compare(atLeast, row, {first});
      listed.push_back(circuit_.both(fromFirst, compare(atMost, row, {last})));
    } else {
      const BigInt row = rowOf(entry);
      std::vector<Wire> literals = bits;
      for (std::size_t bit = 0; bit < bits.size(); ++bit) literals[bit] = bits[bit].negatedIf(!bit_test(row, bit));
      listed.push_back(circuit_.all(literals));
    }
  }
  return circuit_.any(listed);
}

// Numbers.

Number Translator::number(const Expression& expression) {
  const Token& token = *expression.token;
  if (expression.kind == name) {
    Value value = named(token);
    return std::holds_alternative<Wire>(value) ? Number::of(std::get<Wire>(value)) : std::get<Number>(std::move(value));
  }
  if (expression.kind == question || calls(expression, Function::ite)) return chosen(expression);
  if (!isArithmetic(expression)) return Number::of(truth(expression));
  return at(token, [&] {
    if (expression.kind == Kind::number) return Number::ofLiteral(token.spelling);
    if (expression.kind == minus && !expression.isChain()) return multiply(circuit_, {-1}, number(expression.operands[0]));
    const bool adds = expression.kind == call || strengthOf(expression.kind) == Strength::sum;
    return adds ? sum(expression.operands) : products(expression);
  });
}

Number Translator::sum(std::span<const Expression> operands) {
  Number total;
  for (const Expression& operand : operands) total.add(number(operand), operand.joint == minus ? -1 : 1);
  total.tidy();
  return total;
}

Number Translator::products(const Expression& chain) {
  Number result = number(chain.operands[0]);
  for (const Expression& operand : chain.operands | std::views::drop(1)) {
    if (operand.joint == times) {
      result = multiply(circuit_, result, number(operand));
      continue;
    }
    const bool shifts = strengthOf(operand.joint) == Strength::shift;
    BigInt by = wholeConstant(operand, shifts ? 0 : 1);
    if (shifts) {
      checkWidth(by);
      by = BigInt(1) << static_cast<std::size_t>(by);
    }
    if (operand.joint == shiftLeft) {
      result = multiply(circuit_, result, {by});
    } else {
      Division division = divide(circuit_, std::move(result), by);
      result = std::move(operand.joint == modulo ? division.remainder : division.quotient);
    }
  }
  return result;
}

Number Translator::chosen(const Expression& choice) {
  if (choice.operands.size() != 3) {
    refuse(text_, choice.token->spelling, "ite takes three operands: the condition, then, else.");
  }
  const Wire condition = truth(choice.operands[0]);
  const Number then = number(choice.operands[1]);
  const Number otherwise = number(choice.operands[2]);
  if (then.asWire() && otherwise.asWire()) return Number::of(circuit_.choose(condition, *then.asWire(), *otherwise.asWire()));
  return at(*choice.token, [&] {
    Number result = multiply(circuit_, Number::of(condition), then);
    result.add(multiply(circuit_, Number::of(!condition), otherwise));
    result.tidy();
    return result;
  });
}

BigInt Translator::wholeConstant(const Expression& expression, int least) {
  const std::optional<BigInt> value = number(expression).asInteger();
  if (value && *value >= least) return *value;
  refuse(text_, expression.token->spelling, std::format("A fixed whole number, {} or more, must stand here.", least));
}

}  // namespace obdd::formula
