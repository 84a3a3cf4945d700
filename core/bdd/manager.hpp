// The BDD kernel: combines functions with Bryant's apply, over one shared pool of nodes.
//
// Edges here may be complemented, which makes NOT free and lets AND serve as OR. `diagram` expands
// them again, so nothing outside this class sees one.
#pragma once

#include "core/bdd/diagram.hpp"

namespace obdd {

// A function in a Manager: a node's index times two, plus one if it is complemented.
struct Bdd {
  std::uint32_t bits = 0;

  static constexpr Bdd constant(bool value) { return {value ? 1U : 0U}; }
  constexpr Bdd operator!() const { return {bits ^ 1}; }
  bool operator==(const Bdd&) const = default;
};

class Manager {
 public:
  Manager();

  Bdd variable(Level level) { return node(level, Bdd::constant(false), Bdd::constant(true)); }
  Bdd node(Level level, Bdd low, Bdd high);

  Bdd conjoin(Bdd f, Bdd g);
  Bdd disjoin(Bdd f, Bdd g) { return !conjoin(!f, !g); }
  Bdd exclusiveOr(Bdd f, Bdd g);
  Bdd ifThenElse(Bdd condition, Bdd then, Bdd otherwise);

  // The level of f's first test. A constant's is below every variable.
  Level top(Bdd f) const { return nodes_[f.bits >> 1].level; }

  // f with the variable at `level` fixed. `level` must not be below top(f).
  Bdd cofactor(Bdd f, Level level, bool bit) const;

  Bdd add(const Diagram& diagram);
  Diagram diagram(Bdd f, std::vector<std::string> variables) const;

 private:
  struct Stored {
    Level level;
    Bdd low;  // never complemented, which keeps each function's form unique
    Bdd high;
  };
  struct Remembered {
    Bdd f, g, result;
  };

  std::uint32_t& slotOf(const Stored& node);
  Remembered& remembered(Bdd f, Bdd g);
  void grow();

  std::vector<Stored> nodes_;          // entry 0 is the constant false
  std::vector<std::uint32_t> unique_;  // open addressing; 0 marks a free slot
  std::vector<Remembered> cache_;      // AND is keyed with f < g and XOR with f > g, so they share it
};

}  // namespace obdd
