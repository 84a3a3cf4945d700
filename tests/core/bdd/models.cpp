#include "core/bdd/models.hpp"

#include <doctest/doctest.h>

#include <map>

#include "core/bdd/count.hpp"
#include "core/bdd/evaluator.hpp"
#include "core/bdd/operations.hpp"
#include "tests/core/truth_table.hpp"

namespace obdd::test {

TEST_CASE("models are counted and listed as enumeration finds them") {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const std::size_t m = round % 8;
    const TruthTable table = randomTable(m, random);
    std::vector<Word> models;
    for (std::size_t row = 0; row < table.size(); ++row) {
      if (table[row] == '1') models.push_back(wordOf(row, m));
    }
    const Diagram diagram = diagramOf(table);
    CHECK(countModels(diagram).str() == std::to_string(models.size()));
    CHECK(firstModels(diagram, table.size()) == models);
    CHECK(firstModel(diagram) == (models.empty() ? std::nullopt : std::optional(models.front())));
    CHECK(lastModel(diagram) == (models.empty() ? std::nullopt : std::optional(models.back())));
    CHECK(diagramOfModels(names(m), models) == diagram);
  }
}

TEST_CASE("an evaluator that resumes its last path agrees with the truth table") {
  Random random(4);
  for (int round = 0; round < 50; ++round) {
    const TruthTable table = randomTable(round % 7, random);
    const Diagram diagram = diagramOf(table);
    Evaluator evaluator(diagram);
    for (int draw = 0; draw < 100; ++draw) {
      const std::size_t row = random.below(table.size());
      REQUIRE(digit(evaluator(wordOf(row, round % 7))) == table[row]);
    }
  }
}

TEST_CASE("a count past 64 bits is exact") {
  const Diagram allButOne = complement(diagramOfModels(names(100), {Word(100, '1')}));
  CHECK(countModels(allButOne).str() == "1267650600228229401496703205375");
}

TEST_CASE("random models are uniform, even when they are three in 2^2000") {
  const Word tail(1998, '1');
  const Diagram diagram = diagramOfModels(names(2000), {"00" + tail, "10" + tail, "11" + tail});
  Random random(3);
  std::map<Word, int> seen;
  for (int draw = 0; draw < 600; ++draw) ++seen[*randomModel(diagram, random)];
  CHECK(seen.size() == 3);
  for (const auto& [word, times] : seen) CHECK(std::abs(times - 200) < 45);
}

}  // namespace obdd::test
