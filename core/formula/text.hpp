// Small helpers for reading text. Every piece is a view into the whole, so an error can name its place.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bdd/error.hpp"

namespace obdd {

constexpr bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool isLetter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
constexpr bool isBlank(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

std::string lowerCase(std::string_view text);  // ASCII only
std::string_view trimmed(std::string_view text);
std::string_view firstCharacter(std::string_view text);  // one code point

// Each removes its piece from the front of `rest`.
std::string_view takeLine(std::string_view& rest);
std::string_view takeWord(std::string_view& rest);  // empty at the end

std::vector<std::string_view> wordsOf(std::string_view text);
std::optional<std::uint32_t> wholeNumber(std::string_view word);

// "1 row", "2 rows".
std::string counted(std::size_t count, std::string_view noun);

// `part` in quotation marks, cut short if it would swamp a message.
std::string inQuotes(std::string_view part);

// Refuses `part` of `text`.
[[noreturn]] void refuse(std::string_view text, std::string_view part, const std::string& cause,
                         Fault fault = Fault::input);

}  // namespace obdd
