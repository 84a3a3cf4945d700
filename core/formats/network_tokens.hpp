// The tokens of a BIF or Hugin file, one at a time: punctuation, quoted names, and words, which are all the
// rest.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace obdd::network_text {

// A token is a view into the text, so it knows its place. It is empty at the end of the text.
using Token = std::string_view;

struct Syntax {
  std::string_view punctuation;
  std::string_view lineComment;
  bool escapes;  // whether a backslash protects a quotation mark
};

inline constexpr Syntax bifSyntax{"{}()[],;|", "//", false};
inline constexpr Syntax huginSyntax{"{}(),;|=", "%", true};

std::string unquoted(Token token);

class Tokens {
 public:
  // Throws if the text is too long.
  Tokens(std::string_view text, Syntax syntax);

  Token peek() const { return next_; }
  Token take();

  // Keywords match in any letter case.
  bool accept(std::string_view expected);
  void expect(std::string_view expected);

  bool atName() const;
  Token name();
  double number();

  // The names up to the next punctuation. Where commas part them, or `single` says that there is just one,
  // a name may hold spaces.
  std::vector<Token> names(bool single = false);

  // Stops before the next `end`, or before the brace that closes the current block.
  void skipTo(std::string_view end);
  void skipBlock();

  [[noreturn]] void refuse(Token at, const std::string& cause) const;
  [[noreturn]] void refuseNext(std::string_view expected) const;

 private:
  void skipBlanks();
  std::size_t quotedLength() const;
  Token scan();

  Syntax syntax_;
  std::string_view text_;
  std::string_view rest_;
  Token next_;
};

}  // namespace obdd::network_text
