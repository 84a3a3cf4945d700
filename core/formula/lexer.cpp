#include "core/formula/lexer.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <array>

#include "core/formula/spellings.hpp"
#include "core/formula/text.hpp"

namespace obdd::formula {
namespace {

using enum Kind;

struct Dictionary {
  ankerl::unordered_dense::map<std::string_view, Kind> kinds;
  std::array<std::uint8_t, 256> longest{};  // of the symbols that start with each byte
};

const Dictionary& dictionary() {
  static const Dictionary made = [] {
    Dictionary result;
    for (const auto& [kind, texts] : spellings) {
      for (const std::string_view text : wordsOf(texts)) {
        result.kinds[text] = kind;
        std::uint8_t& longest = result.longest[static_cast<unsigned char>(text[0])];
        if (!isLetter(text[0])) longest = std::max<std::size_t>(longest, text.size());
      }
    }
    return result;
  }();
  return made;
}

Kind kindOf(std::string_view spelling) {
  const auto found = dictionary().kinds.find(spelling);
  return found == dictionary().kinds.end() ? name : found->second;
}

// The length of the longest symbol that `rest` starts with; 0 if there is none.
std::size_t symbolLength(std::string_view rest) {
  std::size_t length =
      std::min<std::size_t>(dictionary().longest[static_cast<unsigned char>(rest[0])], rest.size());
  while (length > 0 && kindOf(rest.substr(0, length)) == name) --length;
  return length;
}

std::size_t spanOf(std::string_view text, std::size_t from, auto accepts) {
  while (from < text.size() && accepts(text[from])) ++from;
  return from;
}

bool isSubscriptDigit(std::string_view character) { return character >= "₀" && character <= "₉"; }

// Letters of any script make words; the blocks of punctuation, arrows and mathematical signs do not.
std::size_t wordLength(std::string_view rest) {
  std::size_t length = 0;
  while (length < rest.size()) {
    const std::string_view character = firstCharacter(rest.substr(length));
    const bool inWord =
        character < "\u00C0"
            ? isLetter(character[0]) || isDigit(character[0]) || character == "_"
            : isSubscriptDigit(character) || (character[0] != '\xE2' && kindOf(character) == name);
    if (!inWord) break;
    length += character.size();
  }
  return length;
}

std::string withPlainDigits(std::string_view word) {
  std::string plain;
  while (!word.empty()) {
    const std::string_view character = firstCharacter(word);
    if (isSubscriptDigit(character)) {
      plain += static_cast<char>('0' + (character.back() & 0xF));
    } else {
      plain += character;
    }
    word.remove_prefix(character.size());
  }
  return plain;
}

// The length of an index such as "[12]" at `from`, or 0.
std::size_t indexLength(std::string_view text, std::size_t from) {
  if (!text.substr(from).starts_with('[')) return 0;
  const std::size_t end = spanOf(text, from + 1, isDigit);
  return end > from + 1 && text.substr(end).starts_with(']') ? end + 1 - from : 0;
}

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text), rest_(text) {}

  std::vector<Token> tokens() && {
    while (!rest_.empty()) read();
    add(end, 0);
    if (latex_) {  // there x_1 is how x1 is written, whereas a programmer means the underscore
      for (Token& token : tokens_) {
        if (!token.quoted) joinSubscripts(token.name);
      }
    }
    return std::move(tokens_);
  }

 private:
  static void joinSubscripts(std::string& word) {
    for (std::size_t at = word.size(); at-- > 2;) {
      if (word[at - 1] == '_' && isDigit(word[at])) word.erase(at - 1, 1);
    }
  }

  void add(Kind kind, std::size_t length, std::string content = {}, bool quoted = false) {
    if (kind != blank) {
      tokens_.emplace_back(kind, rest_.substr(0, length), std::move(content), quoted, startsLine_);
      startsLine_ = false;
    }
    rest_.remove_prefix(length);
  }

  // The length up to and including the first `closer`.
  std::size_t through(std::string_view closer, std::size_t openerLength) const {
    const std::size_t at = rest_.find(closer, openerLength);
    const std::string_view opener = rest_.substr(0, openerLength);
    if (at == std::string_view::npos) refuse(text_, opener, "This " + inQuotes(opener) + " is never closed.");
    return at + closer.size();
  }

  void read() {
    const char first = rest_[0];
    if (first == '#' || rest_.starts_with("//") || (first == '%' && startsLine_)) {
      takeLine(rest_);
      startsLine_ = true;
    } else if (rest_.starts_with("/*")) {
      add(blank, through("*/", 2));
    } else if (isBlank(first) || rest_.starts_with("\\ ")) {
      startsLine_ |= first == '\n' || first == '\r';
      add(blank, 1);
    } else if (rest_.starts_with("<- ")) {  // without the blank, "x <-1" compares
      add(converse, 2);
    } else if (first == '"') {
      readQuoted();
    } else if (rest_.starts_with("“")) {
      const std::size_t length = through("”", 3);
      add(name, length, std::string(rest_.substr(3, length - 6)), true);
    } else if (isDigit(first)) {
      readNumber();
    } else if (first == '\\' && rest_.size() > 1 && isLetter(rest_[1])) {
      readCommand();
    } else if (const std::size_t length = symbolLength(rest_)) {
      latex_ |= first == '$';
      add(kindOf(rest_.substr(0, length)), length);
    } else {
      readWord();
    }
  }

  void readQuoted() {
    std::string content;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
      if (rest_[at] == '"') return add(name, at + 1, content, true);
      if (rest_[at] == '\\' && at + 1 < rest_.size()) ++at;
      content += rest_[at];
    }
    refuse(text_, rest_.substr(0, 1), "This quotation mark is never closed.");
  }

  void readNumber() {
    const auto isHex = [](char byte) { return isDigit(byte) || (isLetter(byte) && (byte | 0x20) <= 'f'); };
    const auto isBit = [](char byte) { return byte == '0' || byte == '1'; };
    std::size_t length = spanOf(rest_, 0, isDigit);
    if (rest_.starts_with("0x") && spanOf(rest_, 2, isHex) > 2) {
      length = spanOf(rest_, 2, isHex);
    } else if (rest_.starts_with("0b") && spanOf(rest_, 2, isBit) > 2) {
      length = spanOf(rest_, 2, isBit);
    } else if (length + 1 < rest_.size() && rest_[length] == '.' && isDigit(rest_[length + 1])) {
      length = spanOf(rest_, length + 1, isDigit);
    }
    add(number, length);
  }

  void readCommand() {
    latex_ = true;
    const std::string_view command = rest_.substr(0, spanOf(rest_, 1, isLetter));
    if (const Kind kind = kindOf(command); kind != name) return add(kind, command.size());
    const bool holdsWord =
        command.starts_with("\\text") || command.starts_with("\\math") || command == "\\operatorname";
    if (holdsWord && rest_.substr(command.size()).starts_with('{')) {
      const std::size_t length = through("}", command.size() + 1);
      const std::string_view word = trimmed(rest_.substr(command.size() + 1, length - command.size() - 2));
      return add(kindOf(lowerCase(word)), length, std::string(word), command != "\\operatorname");
    }
    refuse(text_, command, "The LaTeX command " + inQuotes(command) + " is not one that a formula can use.");
  }

  void readWord() {
    std::size_t length = wordLength(rest_);
    if (length == 0) {
      const std::string_view character = firstCharacter(rest_);
      refuse(text_, character,
             inQuotes(character) + " is not an operator. Use & for and, | for or, ! for not.");
    }
    const std::string_view word = rest_.substr(0, length);
    if (const Kind kind = kindOf(lowerCase(word)); kind != name) return add(kind, length);
    std::string content = withPlainDigits(word);
    if (word.ends_with('_') && rest_.substr(length).starts_with('{')) {
      latex_ = true;
      const std::size_t end = through("}", length + 1);
      content += trimmed(rest_.substr(length + 1, end - length - 2));
      length = end;
    }
    while (const std::size_t index = indexLength(rest_, length)) {
      content += rest_.substr(length, index);
      length += index;
    }
    if (Token* owner = ownerOfSubscript(word)) {
      owner->name += content;
      return add(blank, length);
    }
    if (!tokens_.empty() && (tokens_.back().kind == sigma || tokens_.back().kind == pi) && word[0] == '_') {
      content.erase(0, 1);  // \sum_m
    }
    add(name, length, std::move(content));
  }

  // The x that \bar{x}_1 or x̄₁ gives its subscript to.
  Token* ownerOfSubscript(std::string_view word) {
    const bool subscript = word[0] == '_' || isSubscriptDigit(firstCharacter(word));
    if (!subscript || tokens_.size() < 2 || !touches(tokens_.back(), {name, word})) return nullptr;
    const bool marked = tokens_.back().spelling == "}" || tokens_.back().kind == prime;
    return marked && tokens_.end()[-2].kind == name ? &tokens_.end()[-2] : nullptr;
  }

  std::string_view text_;
  std::string_view rest_;
  std::vector<Token> tokens_;
  bool startsLine_ = true;
  bool latex_ = false;
};

}  // namespace

std::vector<Token> tokenize(std::string_view text) { return Lexer(text).tokens(); }

bool startsOperand(Kind kind) {
  return kind <= overline || kind == ifWord || (kind >= sigma && kind <= open);
}
bool endsOperand(Kind kind) { return kind <= one || kind == prime || kind == close; }
bool isComparison(Kind kind) { return kind >= less && kind <= greater; }

bool touches(const Token& first, const Token& second) {
  return first.spelling.data() + first.spelling.size() == second.spelling.data();
}

bool isWord(const Token& token, std::string_view word) {
  return token.kind == name && !token.quoted && token.name.size() == word.size() &&
         lowerCase(token.name) == word;
}

std::string spellName(std::string_view variable) {
  std::size_t length = wordLength(variable);
  const std::string_view word = variable.substr(0, length);
  while (const std::size_t index = indexLength(variable, length)) length += index;
  const bool plain = length == variable.size() && !word.empty() && !isDigit(word[0]) &&
                     withPlainDigits(word) == word && kindOf(lowerCase(word)) == name;
  if (plain) return std::string(variable);
  std::string quoted = "\"";
  for (const char byte : variable) {
    if (byte == '"' || byte == '\\') quoted += '\\';
    quoted += byte;
  }
  return quoted + '"';
}

}  // namespace obdd::formula
