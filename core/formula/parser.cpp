#include "core/formula/parser.hpp"

#include <ankerl/unordered_dense.h>

#include <format>

#include "core/bdd/error.hpp"
#include "core/bdd/limits.hpp"

namespace obdd::formula {
namespace {

// How tightly a binary operator binds; 0 for any other token.
int strength(Kind kind) {
  switch (kind) {
    case Kind::equivalence: return 1;
    case Kind::implication: return 2;
    case Kind::disjunction:
    case Kind::nor: return 3;
    case Kind::exclusiveOr: return 4;
    case Kind::conjunction:
    case Kind::nand: return 5;
    default: return 0;
  }
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text), tokens_(tokenize(text)) {}

  Formula formula() && {
    if (next().kind == Kind::end) fail("The formula is empty.", next());
    Expression expression = binary(1, 0);
    if (next().kind == Kind::close) fail("This \")\" has no \"(\" before it.", next());
    if (next().kind != Kind::end) failMissingOperator();
    return {std::move(variables_).extract(), std::move(expression)};
  }

 private:
  const Token& next() const { return tokens_[at_]; }

  [[noreturn]] void fail(const std::string& cause, const Token& token, Fault fault = Fault::input) const {
    throw Error(cause, placeOf(token.spelling, text_), fault);
  }

  [[noreturn]] void failMissingOperator() const {
    fail(std::format("An operator such as & or | is missing before \"{}\".", next().spelling), next());
  }

  void checkDepth(std::size_t depth) const {
    if (depth <= limits::nesting) return;
    fail(std::format("The formula is nested more than {} deep, which is the limit.", limits::nesting), next(),
         Fault::limit);
  }

  Expression binary(int weakest, std::size_t depth) {
    Expression left = operand(depth);
    for (int previous = 0; strength(next().kind) >= weakest; previous = strength(left.kind)) {
      // "a and b nand c and d …" nests without brackets.
      if (strength(next().kind) == previous) checkDepth(++alternations_);
      Expression chain{.kind = next().kind};
      chain.operands.push_back(std::move(left));
      while (next().kind == chain.kind) {
        ++at_;
        chain.operands.push_back(binary(strength(chain.kind) + 1, depth));
      }
      left = std::move(chain);
    }
    return left;
  }

  Expression operand(std::size_t depth) {
    checkDepth(depth);
    const Token& token = tokens_[at_++];
    switch (token.kind) {
      case Kind::zero:
      case Kind::one: return {token.kind};
      case Kind::name: return variable(token);
      case Kind::open: return bracketed(token, depth + 1);
      case Kind::negation: {
        Expression negation{Kind::negation};
        negation.operands.push_back(operand(depth + 1));
        return negation;
      }
      case Kind::end: {
        const Token& last = tokens_[at_ - 2];
        fail(std::format("The formula ends after \"{}\": a variable should follow.", last.spelling), last);
      }
      default: fail(std::format("A variable is missing before \"{}\".", token.spelling), token);
    }
  }

  Expression bracketed(const Token& open, std::size_t depth) {
    Expression inner = binary(1, depth);
    if (next().kind == Kind::end) fail("This \"(\" is never closed.", open);
    if (next().kind != Kind::close) failMissingOperator();
    ++at_;
    return inner;
  }

  Expression variable(const Token& token) {
    if (token.name.empty()) fail("A name cannot be empty.", token);
    const auto place = variables_.insert(token.name).first;
    return {.kind = Kind::name, .variable = static_cast<std::size_t>(place - variables_.begin())};
  }

  std::string_view text_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  std::size_t alternations_ = 0;
  ankerl::unordered_dense::set<std::string> variables_;
};

}  // namespace

Formula parse(std::string_view text) { return Parser(text).formula(); }

}  // namespace obdd::formula
