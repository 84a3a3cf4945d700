// The one entrance for a function as the user gave it, whatever its format.
#pragma once

#include <optional>

#include "core/bdd/diagram.hpp"

namespace obdd {

struct Source {
  std::string text;                               // a formula or Diagram JSON
  std::optional<std::vector<std::string>> order;  // by default, the order that the text declares
};

// The variables that `text` declares, in its order, without building the diagram.
std::vector<std::string> declaredVariables(const std::string& text);

Diagram readFunction(const Source& source);

}  // namespace obdd
