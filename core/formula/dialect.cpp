#include "core/formula/dialect.hpp"

#include <algorithm>
#include <bitset>

#include "core/formula/functions.hpp"
#include "core/formula/text.hpp"

namespace obdd::formula {
namespace {

using enum Kind;
using Role = Statement::Role;
using Tokens = std::vector<Token>;

// The length of the letter that `word` starts with, together with its number: x, x12 or x_12.
std::size_t letterLength(std::string_view word) {
  std::size_t length = firstCharacter(word).size();
  if (length + 1 < word.size() && word[length] == '_' && isDigit(word[length + 1])) ++length;
  while (length < word.size() && isDigit(word[length])) ++length;
  return length;
}

// Whether `at` opens a list of row numbers: (0, 2, 5-7).
bool opensRowList(const Tokens& tokens, std::size_t at) {
  if (tokens[at].kind != open) return false;
  const auto inList = [](Kind kind) {
    return kind == number || kind == comma || kind == minus || kind == range;
  };
  do {
    ++at;
  } while (inList(tokens[at].kind));
  return tokens[at].kind == close;
}

// The kind of list that a token announces, alone or as the first of two.
Kind listKind(const Token& token) {
  if (token.kind == sigma || token.name == "m" || isWord(token, "sum") || isWord(token, "sigma"))
    return minterms;
  if (token.kind == pi || token.name == "M" || token.name == "π") return maxterms;
  if (isWord(token, "prod") || isWord(token, "product") || isWord(token, "pi")) return maxterms;
  if (token.name == "πM" || isWord(token, "maxterms")) return maxterms;
  if (isWord(token, "minterms")) return minterms;
  return isWord(token, "d") || isWord(token, "dc") ? dontCares : name;
}

// A choice between two readings, which a "read SUBJECT as …" line can force.
struct Choice {
  bool usual = false;
  std::optional<bool> forced;
  std::string_view line;  // that forces it
  bool matters = false;

  bool value() const { return forced.value_or(usual); }
};

class Settler {
 public:
  Settler(std::string_view text, Script& script, std::span<const std::string> ordered)
      : text_(text), script_(script), ordered_(ordered.begin(), ordered.end()) {
    for (const Names* names : {&script.declared, &script.defined, &ordered_}) {
      for (const std::string& word : names->values()) longest_ = std::max(longest_, word.size());
    }
  }

  Dialect settle() && {
    for (const Statement& statement : script_.statements) {
      if (statement.role == Role::reading) obey(statement.body);
      dialect_.arithmetic |= statement.role == Role::integers;
    }
    forEachBody(&Settler::markCalls);
    forEachBody(&Settler::survey);
    if (!has(plus)) forEachBody(&Settler::markLoneV);
    const bool explicitAnd = has(conjunction) || has(times) || (has(caret) && caretIsAnd_.value());
    dialect_.writesProducts = !dialect_.arithmetic && (has(plus) || has(prime) || has(overline));
    letters_.usual = dialect_.writesProducts && !explicitAnd;
    dialect_.writesProducts |= letters_.value();
    forEachBody(&Settler::splitNames);
    forEachBody(&Settler::settleSigns);

    caretIsAnd_.matters = has(caret);
    offer(caretIsAnd_, "^", caretIsAnd_.value() ? "xor" : "and",
          caretIsAnd_.value() ? "^ as XOR" : "^ as AND");
    // Nobody means "rain or cold" as letters, but "ab | c" and "AB + C·D" are open to doubt.
    letters_.matters = !example_.empty() &&
                       (dialect_.writesProducts || letters_.forced || (!explicitAnd && exampleIsShort_));
    offer(letters_, "names", letters_.value() ? "words" : "letters",
          example_ + (letters_.value() ? " as one name" : " as a product of letters"));
    return std::move(dialect_);
  }

 private:
  bool has(Kind kind) const { return seen_[static_cast<int>(kind)]; }
  bool isDeclared(const std::string& word) const {
    return script_.declared.contains(word) || script_.defined.contains(word) || ordered_.contains(word);
  }

  void forEachBody(void (Settler::*pass)(Tokens&)) {
    for (Statement& statement : script_.statements) {
      if (statement.role == Role::expression) (this->*pass)(statement.body);
    }
  }

  void obey(const Tokens& line) {
    const bool aboutCaret = line[1].kind == caret;
    const bool yes = aboutCaret ? line[3].kind == conjunction : isWord(line[3], "letters");
    const bool no = aboutCaret ? line[3].kind == exclusiveOr : isWord(line[3], "words");
    const std::string_view whole(line[0].spelling.begin(), line[3].spelling.end());
    if ((!aboutCaret && !isWord(line[1], "names")) || yes == no) {
      refuse(text_, whole,
             R"(Write "read ^ as and", "read ^ as xor", "read names as letters" or "read names as words".)");
    }
    (aboutCaret ? caretIsAnd_ : letters_) = {.forced = yes, .line = whole};
  }

  void offer(const Choice& choice, const std::string& subject, const std::string& other,
             const std::string& label) {
    constexpr std::size_t longestTyped = 100'000;
    if (!choice.matters || text_.size() > longestTyped) return;
    std::string text(text_);
    if (choice.forced) {
      const std::size_t start = choice.line.data() - text_.data();
      text.erase(start, text.find_first_not_of(" \t\r\n;", start + choice.line.size()) - start);
    }
    const std::string line = "read " + subject + " as " + other;
    const bool needsLine = choice.value() == choice.usual;
    if (needsLine) text.insert(0, line + '\n');
    const std::string edit =
        needsLine ? "start with " + inQuotes(line + ';') : "take out " + inQuotes(choice.line);
    dialect_.alternatives.emplace_back("Read " + label, edit, text);
  }

  // Finds calls and lists of terms, whose names must be neither split nor taken for variables.
  void markCalls(Tokens& tokens) {
    for (std::size_t at = 0; tokens[at].kind != end; ++at) {
      Token& token = tokens[at];
      Token& next = tokens[at + 1];
      if (token.quoted || (next.kind != open && (next.kind != name || tokens[at + 2].kind != open))) continue;
      const Kind list = listKind(token);
      if (list != name && opensRowList(tokens, at + 1)) {
        token.kind = list;
      } else if (list != name && listKind(next) != name && opensRowList(tokens, at + 2)) {
        next.kind = listKind(next) == dontCares ? dontCares : list;
        token.kind = blank;
      } else if (next.spelling == "(" && !isDeclared(token.name)) {
        if (token.kind == sigma) token.name = "sum";
        if (functionNamed(token.name)) token.kind = call;
      }
    }
    std::erase_if(tokens, [](const Token& token) { return token.kind == blank; });
  }

  void survey(Tokens& tokens) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      Token& token = tokens[at];
      const bool afterOperand = at > 0 && endsOperand(tokens[at - 1].kind);
      if (afterOperand && tokens[at - 1].kind == close && token.spelling == "[" &&
          tokens[at + 1].kind == number && tokens[at + 2].spelling == "]") {
        token.kind = select;
      }
      if (afterOperand && isWord(token, "mod") && !isDeclared(token.name) && tokens[at + 1].kind == number) {
        token.kind = modulo;
      }
      const auto bit = token.kind == name ? splitIndex(token.name) : std::nullopt;
      dialect_.arithmetic |= isComparison(token.kind) || token.kind == select || token.kind == modulo ||
                             (bit && script_.defined.contains(bit->first));
      seen_.set(static_cast<int>(token.kind));
    }
  }

  void markLoneV(Tokens& tokens) {
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
      const Kind next = tokens[at + 1].kind;
      if (isWord(tokens[at], "v") && !isDeclared(tokens[at].name) && endsOperand(tokens[at - 1].kind) &&
          (startsOperand(next) || next == minus) &&
          (tokens[at - 1].kind != prime || !touches(tokens[at - 1], tokens[at]))) {
        tokens[at].kind = disjunction;
        caretIsAnd_.usual = true;
      }
    }
  }

  // `word` as a product, longest declared name first. Empty if it is none: with `onlyDeclared`, if it has
  // other parts.
  std::vector<std::string> factors(const std::string& word, bool onlyDeclared) const {
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < word.size(); at += parts.back().size()) {
      const auto fits = [&](std::size_t length) {
        return (at + length == word.size() || !isDigit(word[at + length])) &&
               isDeclared(word.substr(at, length));
      };
      std::size_t length = std::min(longest_, word.size() - at);
      while (length > 0 && !fits(length)) --length;
      if (length == 0 && (onlyDeclared || word[at] == '_' || word[at] == '[')) return {};
      parts.push_back(word.substr(at, length > 0 ? length : letterLength(std::string_view(word).substr(at))));
    }
    return parts;
  }

  void splitNames(Tokens& tokens) {
    Tokens result;
    result.reserve(tokens.size());
    for (Token& token : tokens) {
      std::vector<std::string> parts;
      if (token.kind == name && !token.quoted && !isOneLetter(token.name) && !isDeclared(token.name)) {
        // In "f(a, b, c) = ab | c" the word can only be a product.
        if (!script_.declared.empty() && letters_.forced != false) parts = factors(token.name, true);
        if (parts.empty() && (letters_.value() || example_.empty())) parts = letterFactors(token.name);
      }
      for (std::string& part : parts) result.emplace_back(name, token.spelling, std::move(part), true);
      if (parts.empty()) result.push_back(std::move(token));
    }
    tokens = std::move(result);
  }

  std::vector<std::string> letterFactors(const std::string& word) {
    std::vector<std::string> parts = factors(word, false);
    if (parts.size() > 1 && example_.empty()) {
      example_ = inQuotes(word);
      exampleIsShort_ = parts.size() <= 3;
    }
    if (!letters_.value()) parts.clear();
    return parts;
  }

  void settleSigns(Tokens& tokens) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      Kind& kind = tokens[at].kind;
      if (kind == caret) kind = caretIsAnd_.value() ? conjunction : exclusiveOr;
      if (dialect_.arithmetic) continue;
      const bool prefix = at == 0 || !endsOperand(tokens[at - 1].kind);
      if (kind == plus) kind = disjunction;
      if (kind == times) kind = conjunction;
      if (prefix && (kind == minus || kind == slash)) kind = negation;
    }
  }

  std::string_view text_;
  Script& script_;
  Names ordered_;
  std::size_t longest_ = 0;  // of the declared names
  std::bitset<static_cast<int>(end) + 1> seen_;
  Choice caretIsAnd_;
  Choice letters_;
  std::string example_;  // a word that can be read both ways
  bool exampleIsShort_ = false;
  Dialect dialect_;
};

}  // namespace

Dialect settleDialect(std::string_view text, Script& script, std::span<const std::string> ordered) {
  return Settler(text, script, ordered).settle();
}

bool isOneLetter(std::string_view word) { return letterLength(word) == word.size(); }

}  // namespace obdd::formula
