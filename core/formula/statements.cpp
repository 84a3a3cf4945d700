#include "core/formula/statements.hpp"

#include <algorithm>
#include <utility>

#include "core/bdd/limits.hpp"
#include "core/formula/limits.hpp"

namespace obdd::formula {
namespace {

using enum Kind;
using Role = Statement::Role;

// A name around its last number: "x[12]" is "x[", 12 and "]".
struct Numbered {
  std::string_view before;
  std::optional<std::uint32_t> number;
  std::string_view after;
};

Numbered numbered(std::string_view word) {
  const std::size_t end = word.find_last_of("0123456789") + 1;
  std::size_t start = end;
  while (start > 0 && isDigit(word[start - 1])) --start;
  return {word.substr(0, start), wholeNumber(word.substr(start, end - start)), word.substr(end)};
}

class Splitter {
 public:
  explicit Splitter(std::string_view text) : text_(text), tokens_(tokenize(text, script_.names)) {
    script_.tokenCount = tokens_.size() - 1;
  }

  Script script() && {
    while (peek().kind != end) {
      if (peek().kind == semicolon || (peek().kind == comma && !script_.statements.empty())) {
        ++at_;
      } else if (script_.statements.size() == mostStatements) {
        refuseMore(text_, peek().spelling, mostStatements, "statements");
      } else {
        script_.statements.push_back(statement());
      }
    }
    return std::move(script_);
  }

 private:
  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
  }

  bool opensWith(std::initializer_list<std::string_view> words) const {
    return !peek(1).startsLine && std::ranges::any_of(words, [&](auto word) { return isWord(peek(), word); });
  }

  [[gnu::noinline]] Statement statement() {
    const bool listFollows = peek(1).kind == name || peek(1).kind == colon;
    if (listFollows && opensWith({"vars", "var", "variables", "inputs"})) return declaration(Role::variables);
    if (listFollows && opensWith({"int", "uint"})) return declaration(Role::integers);
    if (opensWith({"read"}) && isWord(peek(2), "as") && peek(3).kind != end) {
      at_ += 4;
      return {.role = Role::reading, .body = {tokens_.begin() + at_ - 4, tokens_.begin() + at_}};
    }
    if (peek(1).kind == name && opensWith({"let"})) ++at_;
    Statement result = head();
    result.body = body();
    return result;
  }

  Statement declaration(Role role) {
    Statement result{role};
    at_ += peek(1).kind == colon ? 2 : 1;
    do {
      if (peek().kind == comma && !result.listed.empty()) ++at_;
      if (peek().kind != name && peek().kind != range)
        refuse(text_, peek().spelling, "A name should stand here.");
      take(result.listed);
    } while (peek().kind != end && peek().kind != semicolon && !peek().startsLine);
    std::erase_if(result.listed, [](const Token& token) { return token.kind == comma; });
    for (const Token& token : result.listed) {
      const auto sized = splitIndex(token.name->text);
      (role == Role::integers && sized ? script_.names.intern(sized->first) : token.name)->declared = true;
    }
    return result;
  }

  // Reads "f =" or "f(a, b) =", if that is what follows.
  Statement head() {
    if (peek().kind != name) return {};
    std::size_t sign = peek(1).kind == prime ? 2 : 1;
    const bool complemented = sign == 2;
    if (peek(sign).spelling == "(") {
      do {
        ++sign;
      } while (peek(sign).kind == name || peek(sign).kind == comma || peek(sign).kind == range);
      if (peek(sign++).kind != close) return {};
    }
    if (peek(sign).kind != define && (peek(sign).spelling != "=" || isCompared(sign))) return {};

    Statement result{.name = peek()};
    if (complemented) result.name->name = script_.names.intern(peek().name->text + '\'');
    const std::size_t signAt = at_ + sign;
    for (at_ += complemented ? 3 : 2; at_ + 1 < signAt;) take(result.listed);
    std::erase_if(result.listed, [](const Token& token) { return token.kind == comma; });
    at_ = signAt + 1;
    result.name->name->defined = true;
    for (const Token& token : result.listed) {
      if (!token.name->defined) token.name->declared = true;
    }
    return result;
  }

  // Whether "name … =" compares something that exists already.
  bool isCompared(std::size_t sign) const {
    if (sign > 2) return (isWord(peek(), "sum") || isWord(peek(), "count")) && peek(sign + 1).kind == number;
    const Name& word = *peek().name;
    const auto bit = splitIndex(word.text);
    const Name* whole = bit ? script_.names.find(bit->first) : nullptr;
    return word.declared || (whole != nullptr && (whole->declared || whole->defined)) ||
           (word.defined && peek(sign + 1).kind == number);
  }

  // A line ends a statement only where the formula could end and another could start.
  std::size_t bodyLength() const {
    const Token* const first = &peek();
    const Token* token = first;
    for (int depth = 0; token->kind != end && token->kind != semicolon; ++token) {
      const bool listsOn = token->kind == comma && token[1].kind != thenWord;
      const bool mayEnd = listsOn || (token->startsLine && startsOperand(token->kind));
      if (mayEnd && depth == 0 && token != first && endsOperand(token[-1].kind)) break;
      depth += static_cast<int>(token->kind == open) - static_cast<int>(token->kind == close);
    }
    return token - first;
  }

  std::vector<Token> body() {
    const std::size_t length = bodyLength();
    const auto whole = std::span(tokens_).subspan(at_, length);
    const std::size_t last = at_ + length;
    const auto firstRange = std::ranges::find(whole, range, &Token::kind);
    if (length > 0 && firstRange == whole.end() && last + 1 == tokens_.size()) return rest();
    std::vector<Token> tokens;
    tokens.reserve(length + 1);
    tokens.assign(whole.begin(), firstRange);
    for (at_ += tokens.size(); at_ < last;) take(tokens);
    tokens.emplace_back((tokens.empty() ? tokens_[at_ - 1] : tokens.back()).spelling, tokens_.back().name,
                        end);
    return tokens;
  }

  // The last body is often nearly the whole text, so it takes the tokens over instead of copying them.
  std::vector<Token> rest() {
    std::vector<Token> tokens = std::exchange(tokens_, {tokens_.back()});
    tokens.erase(tokens.begin(), tokens.begin() + std::exchange(at_, 0));
    tokens.back() = {tokens.end()[-2].spelling, tokens.back().name, end};
    return tokens;
  }

  // Moves one token to `tokens`. "x1..x4" and "x1, ..., x4" become "x1, x2, x3, x4".
  void take(std::vector<Token>& tokens) {
    const Token& token = tokens_[at_++];
    if (token.kind == range && !tokens.empty() && tokens.back().kind == comma) tokens.pop_back();
    if (token.kind != range || (!tokens.empty() && tokens.back().kind == number))
      return tokens.push_back(token);
    writeOutRange(token, tokens);
  }

  void writeOutRange(const Token& token, std::vector<Token>& tokens) {
    if (peek().kind == comma) ++at_;
    const Numbered from = numbered((tokens.empty() ? token : tokens.back()).name->text);
    const Numbered to = numbered(peek().name->text);
    if (!from.number || !to.number || from.before != to.before || from.after != to.after) {
      refuse(text_, token.spelling, "A range runs between two numbered names, as in x1..x8.");
    }
    const std::uint32_t length = std::max(*from.number, *to.number) - std::min(*from.number, *to.number);
    if (length >= limits::variables) {
      refuse(text_, token.spelling,
             std::format("This range has more than {} names, which is the limit.", limits::variables),
             Fault::limit);
    }
    checkStem(text_, peek().spelling, peek().name->text);
    checkTokenCount(text_, token.spelling, script_.tokenCount += 2 * length);
    std::string word(to.before);
    for (std::uint32_t index = *from.number; index != *to.number;) {
      index += *from.number < *to.number ? 1 : -1;
      word.resize(to.before.size());
      word.append(std::to_string(index)).append(to.after);
      tokens.emplace_back(token.spelling, token.name, comma);
      tokens.emplace_back(peek().spelling, script_.names.intern(word), name, true);
    }
    ++at_;
  }

  std::string_view text_;
  Script script_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
};

}  // namespace

Script splitStatements(std::string_view text) { return Splitter(text).script(); }

std::optional<std::pair<std::string_view, std::uint32_t>> splitIndex(std::string_view word) {
  const std::size_t bracket = word.ends_with(']') ? word.rfind('[') : std::string_view::npos;
  if (bracket == std::string_view::npos) return {};
  const auto index = wholeNumber(word.substr(bracket + 1, word.size() - bracket - 2));
  if (!index) return {};
  return std::pair(word.substr(0, bracket), *index);
}

}  // namespace obdd::formula
