#include "core/learn/packed_word.hpp"

#include <cstring>

namespace obdd {
namespace {

// Eight digits are read as one number. '0' and '1' differ in their lowest bit.
constexpr std::uint64_t lowestBits = 0x0101010101010101;
constexpr std::uint64_t zeros = '0' * lowestBits;

// The product adds up shifted copies, in which each digit's bit lands in the top byte once.
char gathered(std::uint64_t digits) {
  return static_cast<char>((digits & lowestBits) * 0x8040201008040201 >> 56);
}

std::uint64_t scattered(unsigned char bits) {
  return ((bits * 0x8040201008040201 >> 7) & lowestBits) | zeros;
}

}  // namespace

void pack(std::string_view word, PackedWord& packed) {
  packed.resize(word.size() / 8 + 1);
  char* byte = packed.data();
  std::uint64_t digits = 0;
  for (; word.size() >= 8; word.remove_prefix(8)) {
    std::memcpy(&digits, word.data(), 8);
    *byte++ = gathered(digits);
  }
  digits = 0;
  for (int shift = 0; const char digit : word) digits |= std::uint64_t{digit == '1'} << 8 * shift++;
  *byte = gathered(digits);
}

Word unpack(const PackedWord& packed, std::size_t length) {
  Word word(8 * packed.size(), '0');
  for (std::size_t at = 0; at < packed.size(); ++at) {
    const std::uint64_t digits = scattered(packed[at]);
    std::memcpy(&word[8 * at], &digits, 8);
  }
  word.resize(length);
  return word;
}

}  // namespace obdd
