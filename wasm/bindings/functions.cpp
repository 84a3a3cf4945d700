// Reading, counting, reordering, comparing and writing functions.
#include "core/bdd/compare.hpp"
#include "core/bdd/count.hpp"
#include "core/bdd/exact_order.hpp"
#include "core/bdd/operations.hpp"
#include "core/bdd/sifting.hpp"
#include "core/formats/blif.hpp"
#include "core/formats/diagram_json.hpp"
#include "core/formats/dot.hpp"
#include "core/formats/source.hpp"
#include "core/formula/write.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {

EMSCRIPTEN_BINDINGS(functions) {
  expose<readFunction>("readFunction(source)");
  expose<[](const Source& source) { return understand(source, progressListener()); }>("understand(source)");
  expose<[](const std::string& text) { return formatOf(text); }>("formatOf(text)");
  expose<[](const std::string& text) { return readDiagramJson(text); }>("readDiagramJson(text)");
  expose<[](const Diagram& diagram) { return countModels(diagram).str(); }>("countModels(diagram)");

  expose<withOrder>("withOrder(diagram, order)");
  expose<[](const Diagram& diagram) { return sift(diagram, progressListener()); }>("sift(diagram)");
  expose<[](const Diagram& diagram) { return withBestOrder(diagram, progressListener()); }>(
      "withBestOrder(diagram)");
  expose<[](const Diagram& first, const Diagram& second) {
    return compare(first, second, progressListener());
  }>("compare(first, second)");

  expose<formula::shortFormula>("shortFormula(diagram, mostLiterals)");
  expose<formula::writeFormula>("writeFormula(diagram)");
  expose<writeNodesJson>("writeNodesJson(diagram)");
  expose<writeBlif>("writeBlif(diagram)");
  expose<writeDot>("writeDot(diagram)");
}

}  // namespace obdd::js
