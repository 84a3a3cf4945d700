#include "core/formula/parser.hpp"

#include <format>
#include <utility>

#include "core/bdd/limits.hpp"
#include "core/formula/text.hpp"

namespace obdd::formula {
namespace {

using enum Kind;

Strength tighter(Strength strength) { return static_cast<Strength>(static_cast<int>(strength) + 1); }

template <class... Operands>
[[gnu::noinline]] Expression made(Kind kind, const Token& token, Operands... operands) {
  Expression expression{kind, &token};
  (expression.operands.push_back(std::move(operands)), ...);
  return expression;
}

// Rare paths are kept out of line, so that the frames of the recursion stay small enough for a worker.
class Parser {
 public:
  Parser(std::string_view text, std::span<const Token> tokens, const Dialect& dialect)
      : text_(text), at_(tokens.data()), dialect_(dialect) {}

  Expression statement() {
    Expression result = expression();
    if (at_->kind == close) fail(*at_, "This {} has no opening bracket before it.");
    if (at_->kind != end) failUnexpected();
    return result;
  }

 private:
  // The {} in `cause` stands for the token.
  [[noreturn, gnu::noinline]] void fail(const Token& token, std::string_view cause) const {
    std::string message(cause);
    if (cause.contains("{}")) message.replace(cause.find("{}"), 2, inQuotes(token.spelling));
    refuse(text_, token.spelling, message);
  }

  [[noreturn]] void failUnexpected() const {
    fail(*at_, startsOperand(at_->kind) ? "An operator such as & or | is missing before {}."
                                        : "{} cannot stand here.");
  }

  // Brackets count towards the stated limit. What nests without them gets a few times as much.
  [[gnu::noinline]] void checkDepth() const {
    if (brackets_ <= limits::nesting && depth_ <= 3 * limits::nesting + 1) return;
    refuse(text_, at_->spelling,
           std::format("The formula is nested more than {} deep, which is the limit.", limits::nesting),
           Fault::limit);
  }

  bool accept(Kind kind) {
    if (at_->kind != kind) return false;
    ++at_;
    return true;
  }

  Expression expression() {
    Expression condition = chain(Strength::equivalence);
    const Token& sign = *at_;
    if (!accept(question)) return condition;
    ++depth_;
    Expression result = made(question, sign, std::move(condition), expression());
    if (!accept(colon)) fail(sign, "This \"?\" has no \":\" after it.");
    result.operands.push_back(expression());
    --depth_;
    return result;
  }

  // The operator that comes next, which may be the unwritten one of a product.
  Kind nextOperator() const {
    if (!startsOperand(at_->kind) || at_->kind == ifWord) return at_->kind;
    const Token& last = at_[-1];
    if (last.kind == number && at_->kind == name && touches(last, *at_) && !dialect_.arithmetic) {
      fail(last, "A name cannot start with a digit. To weigh variables, compare their sum: 3a + 2b >= 4.");
    }
    const auto isLongName = [](const Token& token) { return token.kind == name && !isOneLetter(token.name); };
    const bool oneWord = last.spelling.data() == at_->spelling.data();
    const bool weighted = last.kind == number && at_->kind != number;
    const bool doubtful =
        at_->kind == number || (!dialect_.writesProducts && (isLongName(last) || isLongName(*at_)));
    if (doubtful && !oneWord && !weighted) {
      if (last.kind == name && at_->spelling == "(" && touches(last, *at_))
        fail(last, "There is no function {}.");
      failUnexpected();
    }
    return dialect_.arithmetic ? times : conjunction;
  }

  // Operands and the operators between them, down to `weakest`.
  Expression chain(Strength weakest) {
    ++depth_;
    std::vector<Unfinished> unfinished;
    Expression last = operand();
    while (extend(unfinished, last, weakest)) last = operand();
    --depth_;
    return last;
  }

  // A chain whose last operator still lacks its right operand. On a stack of them, each binds tighter.
  struct Unfinished {
    Expression chain;
    Kind joint;
  };

  // Gives `last` to the chains that it ends, and reads the next operator. If there is none, returns false
  // with the whole expression in `last`.
  [[gnu::noinline]] bool extend(std::vector<Unfinished>& unfinished, Expression& last, Strength weakest) {
    const Kind kind = nextOperator();
    const Strength strength = strengthOf(kind) >= weakest ? strengthOf(kind) : Strength::none;
    bool continues = false;
    while (!continues && !unfinished.empty() && strengthOf(unfinished.back().joint) >= strength) {
      auto& [waiting, joint] = unfinished.back();
      continues = strengthOf(joint) == strength;
      last.joint = std::exchange(joint, kind);
      waiting.operands.push_back(std::move(last));
      last = continues ? Expression{} : std::move(waiting);
      if (!continues) unfinished.pop_back();
    }
    if (strength == Strength::none) return false;
    if (!continues) unfinished.emplace_back(made(kind, *at_, std::move(last)), kind);
    accept(kind);
    return true;
  }

  Expression operand() {
    checkDepth();
    const Token& token = *at_;
    if (token.kind == plus && dialect_.arithmetic) ++at_;
    if (accept(negation) || accept(minus)) {
      // "not x < 3" denies the comparison, whereas "!a + b >= 1" counts !a.
      const bool loose = isLetter(token.spelling[0]) && dialect_.arithmetic;
      return made(token.kind == minus ? minus : negation, token,
                  chain(loose ? Strength::comparison : tighter(Strength::product)));
    }
    if (accept(overline)) return made(negation, token, chain(tighter(Strength::product)));
    Expression result = primary();
    if (at_->kind == select) {
      result = made(select, *at_, std::move(result), made(number, at_[1]));
      at_ += 3;
    }
    bool primed = false;
    while (accept(prime)) primed = !primed;
    if (primed) return made(negation, at_[-1], std::move(result));
    return result;
  }

  Expression primary() {
    const Token& token = *at_++;
    switch (token.kind) {
      case name:
        if (token.name.empty()) fail(token, "A name cannot be empty.");
        return made(name, token);
      case number:
      case zero:
      case one: return made(token.kind, token);
      case open: return bracketed(token);
      case call: return arguments(call, token);
      case minterms:
      case maxterms:
      case dontCares: return rowList(token);
      case ifWord: return conditional(token);
      case sigma:
      case pi: fail(token, "A list of rows should follow {}, as in Σm(0, 2, 5).");
      case end: fail(token, "The formula ends after {}: a variable should follow.");
      default: return prefixCall(token);
    }
  }

  [[gnu::noinline]] void closeBracket(const Token& opening) {
    if (at_->kind == end) fail(opening, "This {} is never closed.");
    if (at_->kind != close) failUnexpected();
    const char opener = opening.spelling.back();
    if (at_->spelling.back() != (opener == '(' ? ')' : opener + 2))
      fail(*at_, "This {} closes a bracket of another kind.");
    ++at_;
    --brackets_;
  }

  Expression bracketed(const Token& opening) {
    ++brackets_;
    Expression inner = expression();
    if (at_->kind == comma && &opening != first_ && (&opening)[-1].kind == name) {
      fail((&opening)[-1], "There is no function {}.");
    }
    closeBracket(opening);
    return inner;
  }

  Expression arguments(Kind kind, const Token& function) {
    const Token& opening = *at_++;
    ++brackets_;
    Expression result = made(kind, function);
    do {
      result.operands.push_back(expression());
    } while (accept(comma));
    closeBracket(opening);
    return result;
  }

  // and(a, b, c), nand(a, b, c), implies(a, b)
  [[gnu::noinline]] Expression prefixCall(const Token& token) {
    if (strengthOf(token.kind) == Strength::none || !isLetter(token.spelling[0]) || at_->kind != open) {
      fail(token, "A variable is missing before {}.");
    }
    const Kind kind = token.kind == nand   ? conjunction
                      : token.kind == nor  ? disjunction
                      : token.kind == xnor ? exclusiveOr
                                           : token.kind;
    Expression result = arguments(kind, token);
    if (result.operands.size() < 2) fail(token, "{} needs two operands or more.");
    for (Expression& operand : std::span(result.operands).subspan(1)) operand.joint = kind;
    if (kind != token.kind) return made(negation, token, std::move(result));
    return result;
  }

  [[gnu::noinline]] Expression conditional(const Token& word) {
    ++depth_;
    Expression condition = expression();
    accept(comma);
    if (!accept(thenWord)) fail(word, "This {} has no \"then\" after it.");
    Expression result = made(question, word, std::move(condition), expression());
    if (accept(elseWord)) {
      result.operands.push_back(expression());
    } else {
      result.kind = result.operands[1].joint = implication;
    }
    --depth_;
    return result;
  }

  // The dialect has seen to it that numbers, commas and dashes follow, up to a closing bracket.
  [[gnu::noinline]] Expression rowList(const Token& token) {
    const auto row = [&] {
      if (at_->kind != number) fail(*at_, "A row number is missing before {}.");
      return made(number, *at_++);
    };
    Expression result = made(token.kind, token);
    for (++at_; !accept(close); accept(comma)) {
      Expression first = row();
      const Token& dash = *at_;
      result.operands.push_back(accept(minus) || accept(range) ? made(range, dash, std::move(first), row())
                                                               : std::move(first));
    }
    return result;
  }

  std::string_view text_;
  const Token* at_;
  const Token* first_ = at_;
  const Dialect& dialect_;
  std::size_t brackets_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

Strength strengthOf(Kind kind) {
  switch (kind) {
    case equivalence: return Strength::equivalence;
    case implication:
    case converse: return Strength::implication;
    case disjunction:
    case nor: return Strength::disjunction;
    case exclusiveOr:
    case xnor: return Strength::parity;
    case conjunction:
    case nand: return Strength::conjunction;
    case shiftLeft:
    case shiftRight: return Strength::shift;
    case plus:
    case minus: return Strength::sum;
    case times:
    case slash:
    case modulo: return Strength::product;
    default: return isComparison(kind) ? Strength::comparison : Strength::none;
  }
}

Expression parse(std::string_view text, std::span<const Token> tokens, const Dialect& dialect) {
  return Parser(text, tokens, dialect).statement();
}

}  // namespace obdd::formula
