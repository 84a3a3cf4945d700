// A word at eight bits to the byte, for keeping millions of them.
#pragma once

#include "core/bdd/diagram.hpp"

namespace obdd {

using PackedWord = std::string;

// Fills `packed`, whose room can be used again.
void pack(std::string_view word, PackedWord& packed);

Word unpack(const PackedWord& packed, std::size_t length);

}  // namespace obdd
