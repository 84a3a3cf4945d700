#include "core/formula/lexer.hpp"

#include <algorithm>
#include <cctype>
#include <format>
#include <span>

#include "core/bdd/error.hpp"

namespace obdd::formula {
namespace {

using enum Kind;

struct Spelling {
  std::string_view text;
  Kind kind;
};

// A symbol stands before any that it starts with.
constexpr Spelling symbols[] = {
    {"<->", equivalence}, {"<=>", equivalence}, {"↔", equivalence},   {"⇔", equivalence}, {"≡", equivalence},
    {"->", implication},  {"=>", implication},  {"→", implication},   {"⇒", implication}, {"&&", conjunction},
    {"&", conjunction},   {"∧", conjunction},   {"/\\", conjunction}, {"·", conjunction}, {"||", disjunction},
    {"|", disjunction},   {"∨", disjunction},   {"\\/", disjunction}, {"^", exclusiveOr}, {"⊕", exclusiveOr},
    {"!", negation},      {"~", negation},      {"¬", negation},      {"(", open},        {")", close}};

constexpr Spelling keywords[] = {{"and", conjunction},     {"or", disjunction},  {"not", negation},
                                 {"xor", exclusiveOr},     {"nand", nand},       {"nor", nor},
                                 {"implies", implication}, {"iff", equivalence}, {"true", one},
                                 {"false", zero},          {"1", one},           {"0", zero}};

const Spelling* symbolAt(std::string_view rest) {
  const auto* found =
      std::ranges::find_if(symbols, [&](const Spelling& s) { return rest.starts_with(s.text); });
  return found == std::end(symbols) ? nullptr : found;
}

Kind kindOfWord(std::string_view word) {
  const auto sameLetter = [](unsigned char a, unsigned char b) { return std::tolower(a) == b; };
  for (const auto& [text, kind] : keywords) {
    if (std::ranges::equal(word, text, sameLetter)) return kind;
  }
  return name;
}

std::string_view wordAt(std::string_view rest) {
  const auto inWord = [](unsigned char byte) {
    return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_';
  };
  std::size_t end = 0;
  while (end < rest.size() && inWord(rest[end]) && symbolAt(rest.substr(end)) == nullptr) ++end;
  return rest.substr(0, end);
}

Token quotedName(std::string_view rest, std::string_view text) {
  std::string content;
  for (std::size_t at = 1; at < rest.size(); ++at) {
    if (rest[at] == '"') return {name, rest.substr(0, at + 1), content};
    if (rest[at] == '\\' && at + 1 < rest.size()) ++at;
    content += rest[at];
  }
  throw Error("This quotation mark is never closed.", placeOf(rest.substr(0, 1), text));
}

Token tokenAt(std::string_view rest, std::string_view text) {
  if (const Spelling* symbol = symbolAt(rest)) return {symbol->kind, rest.substr(0, symbol->text.size())};
  if (rest.starts_with('"')) return quotedName(rest, text);
  const std::string_view word = wordAt(rest);
  if (word.empty()) {
    throw Error(std::format("\"{}\" is not an operator. Use & for and, | for or, ! for not.", rest[0]),
                placeOf(rest.substr(0, 1), text));
  }
  const Kind kind = kindOfWord(word);
  if (kind == name && std::isdigit(word[0]) != 0) {
    throw Error(std::format("A name cannot start with a digit, as \"{}\" does.", word), placeOf(word, text));
  }
  return {kind, word, std::string(word)};
}

}  // namespace

std::vector<Token> tokenize(std::string_view text) {
  std::vector<Token> tokens;
  for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) != std::string_view::npos;) {
    tokens.push_back(tokenAt(text.substr(at), text));
    at += tokens.back().spelling.size();
  }
  tokens.push_back({end, text.substr(text.size())});
  return tokens;
}

std::string spellName(std::string_view variable) {
  if (wordAt(variable) == variable && kindOfWord(variable) == name && std::isdigit(variable[0]) == 0) {
    return std::string(variable);
  }
  std::string quoted = "\"";
  for (const char byte : variable) {
    if (byte == '"' || byte == '\\') quoted += '\\';
    quoted += byte;
  }
  return quoted + '"';
}

}  // namespace obdd::formula
