#include "core/formula/write.hpp"

#include "core/bdd/cover.hpp"
#include "core/bdd/operations.hpp"
#include "core/formula/lexer.hpp"

namespace obdd::formula {
namespace {

// With `negated`, writes the complement of the cover by De Morgan's laws.
std::string writeCover(const std::vector<Cube>& cubes, const std::vector<std::string>& names, bool negated) {
  const std::string_view between = negated ? " and " : " or ";
  const std::string_view within = negated ? " or " : " and ";
  std::string text;
  for (const Cube& cube : cubes) {
    std::string term;
    for (const auto& [level, positive] : cube) {
      if (!term.empty()) term += within;
      if (positive == negated) term += "not ";
      term += spellName(names[level]);
    }
    if (!text.empty()) text += between;
    text += cubes.size() > 1 && cube.size() > 1 ? "(" + term + ")" : term;
  }
  return text;
}

}  // namespace

std::optional<std::string> shortFormula(const Diagram& diagram, std::size_t mostLiterals) {
  if (isSink(diagram.root)) return diagram.root == 1 ? "true" : "false";
  std::optional<std::string> best;
  for (const bool negated : {false, true}) {
    const auto cubes = irredundantCover(negated ? complement(diagram) : diagram, mostLiterals);
    if (!cubes) continue;
    std::string text = writeCover(*cubes, diagram.variables, negated);
    if (!best || text.size() < best->size()) best = std::move(text);
  }
  return best;
}

}  // namespace obdd::formula
