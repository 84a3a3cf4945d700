#include "core/bdd/error.hpp"

#include <algorithm>

namespace obdd {
namespace {

int codePoints(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

Place placeOf(std::string_view part, std::string_view text) {
  const std::string_view before = text.substr(0, part.data() - text.data());
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return {.line = 1 + static_cast<int>(std::ranges::count(before, '\n')),
          .column = 1 + codePoints(line),
          .length = codePoints(part)};
}

}  // namespace obdd
