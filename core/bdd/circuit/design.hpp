// A circuit with named outputs: what a reader makes of a text.
#pragma once

#include "core/bdd/circuit/circuit.hpp"

namespace obdd {

struct Design {
  struct Output {
    std::string name;  // may be empty
    Wire wire;
    std::string note;  // about this output alone; may be empty
  };

  Circuit circuit;
  std::vector<Output> outputs;
  std::size_t usualOutput = 0;
  std::vector<std::string> notes;  // what the reader decided, where the user may want to know
};

}  // namespace obdd
