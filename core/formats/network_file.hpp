// Tells a network's format from its text, since file names are often wrong. XMLBIF is read by the library.
#pragma once

#include "core/bayes/network.hpp"

namespace obdd {

// Reads BIF or Hugin NET. Refuses the other formats in common use by name, and says how to convert them.
bayes::Network readBifOrHugin(std::string_view text);

}  // namespace obdd
