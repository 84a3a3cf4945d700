// The tokens of a BIF file, one at a time: punctuation, quoted names, and words, which are all the rest.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace obdd::bif {

// A token is a view into the text, so it knows its place. It is empty at the end of the text.
using Token = std::string_view;

std::string unquoted(Token token);

class Tokens {
 public:
  explicit Tokens(std::string_view text);

  Token peek() const { return next_; }
  Token take();

  // Keywords match in any letter case.
  bool accept(std::string_view expected);
  void expect(std::string_view expected);

  Token name();
  double number();

  // The names up to the next punctuation. Where commas part them, or `single` says that there is just one,
  // a name may hold spaces.
  std::vector<Token> names(bool single = false);

  [[noreturn]] void refuse(Token at, const std::string& cause) const;
  [[noreturn]] void refuseNext(std::string_view expected) const;

 private:
  bool atName() const;
  void skipBlanks();
  Token scan();

  std::string_view text_;
  std::string_view rest_;
  Token next_;
};

}  // namespace obdd::bif
