#include "core/formula/translator.hpp"

#include <algorithm>
#include <format>

#include "core/formula/functions.hpp"
#include "core/formula/text.hpp"

namespace obdd::formula {

using enum Kind;

Value Value::of(Number number) {
  number.tidy();
  if (const std::optional<Wire> wire = number.asWire()) return {*wire};
  return {.number = std::make_shared<const Number>(std::move(number))};
}

Wire Translator::variable(const std::string& word, const Token& where) {
  const auto known = variables_.find(word);
  if (known != variables_.end()) return known->second;
  try {
    return variables_[word] = circuit_.input(word);
  } catch (const Error& error) {
    refuse(text_, where.spelling, error.what(), error.fault);
  }
}

void Translator::define(const Token& token, Value value) {
  if (variables_.contains(token.name) || !definitions_.emplace(token.name, std::move(value)).second) {
    refuse(text_, token.spelling, inQuotes(token.name) + " already has a meaning.");
  }
}

// Operands first, on a stack of our own: a formula at the nesting limit would overflow the browser's.
Value Translator::valueOf(const Expression& expression, std::span<const Token> head) {
  hasHead_ = !head.empty();
  rowBits_ = hasHead_ ? std::vector<Wire>() : usualRowBits;
  for (const Token& token : head) rowBits_.push_back(named(token).wire);
  std::ranges::reverse(rowBits_);

  std::vector<std::pair<const Expression*, std::size_t>> path = {{&expression, 0}};
  std::vector<Operand> done;
  while (!path.empty()) {
    auto& [current, next] = path.back();
    if (next < current->operands.size()) {
      path.emplace_back(&current->operands[next++], 0);
      continue;
    }
    try {
      Value value = apply(*current, std::span(done).last(next));
      done.resize(done.size() - next);
      done.emplace_back(current, std::move(value));
    } catch (const Error& error) {  // arithmetic knows no places
      if (error.place) throw;
      refuse(text_, current->token->spelling, error.what(), error.fault);
    }
    path.pop_back();
  }
  return done[0].value;
}

Wire Translator::truthOf(const Expression& expression, std::span<const Token> head) {
  return truth({&expression, valueOf(expression, head)});
}

Value Translator::apply(const Expression& expression, Operands operands) {
  switch (expression.kind) {
    case zero:
    case one: return {Wire::constant(expression.kind == one)};
    case number: return Value::of(Number::ofLiteral(expression.token->spelling));
    case name: return named(*expression.token);
    case call: return called(*expression.token, operands);
    case negation: return {!truth(operands[0])};
    case question: return chosen(operands);
    case range: return {rowsWithin(operands[0], operands[1])};
    case minterms:
    case dontCares: return {rows(operands)};
    case maxterms: return {!rows(operands)};
    case select: {
      const BigInt position = wholeConstant(operands[1], 0);
      checkWidth(position);
      return {bitOf(circuit_, operands[0].value.asNumber(), static_cast<std::size_t>(position))};
    }
    default: break;
  }
  if (!expression.isChain()) return Value::of(multiply(circuit_, {-1}, operands[0].value.asNumber()));
  switch (strengthOf(expression.kind)) {
    case Strength::implication: return {implications(operands)};
    case Strength::sum: return Value::of(sum(operands));
    case Strength::shift:
    case Strength::product: return Value::of(products(operands));
    case Strength::comparison: {  // 1 <= x <= 5 is 1 <= x and x <= 5
      std::vector<Wire> holds;
      for (std::size_t at = 1; at < operands.size(); ++at) {
        holds.push_back(compare(operands[at].expression->joint, operands[at - 1].value.asNumber(),
                                operands[at].value.asNumber()));
      }
      return {circuit_.all(holds)};
    }
    default: return {logic(operands)};
  }
}

Value Translator::named(const Token& token) {
  const std::string& word = token.name;
  if (const auto known = variables_.find(word); known != variables_.end()) return {known->second};
  if (const auto known = definitions_.find(word); known != definitions_.end()) return known->second;
  if (script_.defined.contains(word))
    refuse(text_, token.spelling, inQuotes(word) + " is used before it is defined.");
  if (const auto bit = splitIndex(word); bit && definitions_.contains(bit->first)) {
    if (script_.declared.contains(bit->first)) {
      refuse(text_, token.spelling,
             std::format("{} has no bit {}. Bits count from 0.", inQuotes(bit->first), bit->second));
    }
    checkWidth(bit->second);
    return {bitOf(circuit_, definitions_[bit->first].asNumber(), bit->second)};
  }
  if (hasHead_)
    refuse(text_, token.spelling, inQuotes(word) + " is not among the variables listed before the \"=\".");
  return {variable(word, token)};
}

Value Translator::called(const Token& function, Operands operands) {
  const auto counts = [&](Kind comparison) -> Value {
    return {compare(comparison, sum(operands.subspan(1)), {wholeConstant(operands[0], 0)})};
  };
  switch (*functionNamed(function.name)) {
    case Function::ite: return chosen(operands);
    case Function::count: return Value::of(sum(operands));
    case Function::odd: return {circuit_.parity(truths(operands))};
    case Function::even: return {!circuit_.parity(truths(operands))};
    case Function::majority: return {compare(greater, sum(operands), {operands.size() / 2})};
    case Function::atLeast: return counts(atLeast);
    case Function::atMost: return counts(atMost);
    case Function::exactly: return counts(equal);
  }
}

Value Translator::chosen(Operands operands) {
  if (operands.size() != 3) throw Error("ite takes three operands: the condition, then, else.");
  const Wire condition = truth(operands[0]);
  const Value& then = operands[1].value;
  const Value& otherwise = operands[2].value;
  if (!then.number && !otherwise.number) return {circuit_.choose(condition, then.wire, otherwise.wire)};
  Number result = multiply(circuit_, Number::of(condition), then.asNumber());
  result.add(multiply(circuit_, Number::of(!condition), otherwise.asNumber()));
  return Value::of(std::move(result));
}

// Truth values.

Wire Translator::truth(const Operand& operand) const {
  if (!operand.value.number) return operand.value.wire;
  const Token& where = *operand.expression->token;
  refuse(text_, where.spelling,
         inQuotes(where.spelling) +
             " gives a number where true or false is needed. Compare it, as in a + b >= 2" +
             (where.kind == plus ? ", or write | for or." : "."));
}

std::vector<Wire> Translator::truths(Operands operands) const {
  std::vector<Wire> wires;
  wires.reserve(operands.size());
  for (const Operand& operand : operands) wires.push_back(truth(operand));
  return wires;
}

// Each run of one associative operator becomes one gate, so that the builder is free to choose its order.
Wire Translator::logic(Operands chain) {
  const Strength strength = strengthOf(chain[1].expression->joint);
  const auto gate = [&](std::span<const Wire> wires) {
    if (strength == Strength::conjunction) return circuit_.all(wires);
    return strength == Strength::disjunction ? circuit_.any(wires) : circuit_.parity(wires);
  };
  std::vector<Wire> run;
  for (const Operand& operand : chain) {
    if (operand.expression->kind == dontCares) continue;  // they get whatever the other terms give them
    const Kind joint = operand.expression->joint;
    run.push_back(truth(operand).negatedIf(joint == xnor || joint == equivalence));
    if (joint == nand || joint == nor) run = {!gate(run)};
  }
  return gate(run);
}

// a -> b -> c is a -> (b -> c).
Wire Translator::implications(Operands chain) {
  const std::vector<Wire> wires = truths(chain);
  Wire result = wires.back();
  for (std::size_t at = wires.size() - 1; at > 0; --at) {
    const bool forward = chain[at].expression->joint == implication;
    result = circuit_.either(wires[at - 1].negatedIf(forward), result.negatedIf(!forward));
  }
  return result;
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

// Rows of the truth table.

BigInt Translator::rowNumber(const Operand& row) const {
  BigInt value = wholeConstant(row, 0);
  const BigInt last = (BigInt(1) << rowBits_.size()) - 1;
  if (value <= last) return value;
  refuse(text_, row.expression->token->spelling,
         std::format("There is no row {}: with {}, rows run from 0 to {}.", value.str(),
                     counted(rowBits_.size(), "variable"), last.str()));
}

Wire Translator::rowsWithin(const Operand& first, const Operand& last) {
  const Number row = Number::ofBits(rowBits_);
  const auto [least, most] = std::minmax({rowNumber(first), rowNumber(last)});
  const Wire fromLeast = compare(atLeast, row, {least});
  return circuit_.both(fromLeast, compare(atMost, row, {most}));
}

Wire Translator::rows(Operands list) {
  std::vector<Wire> listed;
  std::vector<Wire> literals = rowBits_;
  for (const Operand& entry : list) {
    if (entry.expression->kind == range) {
      listed.push_back(entry.value.wire);
      continue;
    }
    const BigInt row = rowNumber(entry);
    for (std::size_t bit = 0; bit < literals.size(); ++bit)
      literals[bit] = rowBits_[bit].negatedIf(!bit_test(row, bit));
    listed.push_back(circuit_.all(literals));
  }
  return circuit_.any(listed);
}

// Numbers.

Number Translator::sum(Operands operands) {
  Number total;
  for (const Operand& operand : operands)
    total.add(operand.value.asNumber(), operand.expression->joint == minus ? -1 : 1);
  return total;
}

Number Translator::products(Operands chain) {
  Number result = chain[0].value.asNumber();
  for (const Operand& operand : chain.subspan(1)) {
    const Kind joint = operand.expression->joint;
    if (joint == times) {
      result = multiply(circuit_, result, operand.value.asNumber());
      continue;
    }
    const bool shifts = strengthOf(joint) == Strength::shift;
    BigInt by = wholeConstant(operand, shifts ? 0 : 1);
    if (shifts) {
      checkWidth(by);
      by = BigInt(1) << static_cast<std::size_t>(by);
    }
    if (joint == shiftLeft) {
      result = multiply(circuit_, result, {by});
    } else {
      Division division = divide(circuit_, std::move(result), by);
      result = std::move(joint == modulo ? division.remainder : division.quotient);
    }
  }
  return result;
}

BigInt Translator::wholeConstant(const Operand& operand, int least) const {
  const std::optional<BigInt> value = operand.value.asNumber().asInteger();
  if (value && *value >= least) return *value;
  refuse(text_, operand.expression->token->spelling,
         std::format("A fixed whole number, {} or more, must stand here.", least));
}

}  // namespace obdd::formula
