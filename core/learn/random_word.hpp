#pragma once

#include "core/bdd/diagram.hpp"
#include "core/bdd/random.hpp"

namespace obdd {

inline Word randomWord(std::size_t length, Random& random) {
  Word word(length, '0');
  for (char& bit : word) bit = digit(random.bit());
  return word;
}

}  // namespace obdd
