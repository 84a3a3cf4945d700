// Reading, counting and writing functions.
#include "core/bdd/count.hpp"
#include "core/bdd/operations.hpp"
#include "core/formats/diagram_json.hpp"
#include "core/formats/source.hpp"
#include "core/formula/write.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {

EMSCRIPTEN_BINDINGS(functions) {
  expose<readFunction>("readFunction(source)");
  expose<declaredVariables>("declaredVariables(text)");
  expose<[](const std::string& text) { return readDiagramJson(text); }>("readDiagramJson(text)");
  expose<[](const Diagram& diagram) { return countModels(diagram).str(); }>("countModels(diagram)");
  expose<withOrder>("withOrder(diagram, order)");
  expose<formula::shortFormula>("shortFormula(diagram, mostLiterals)");
}

}  // namespace obdd::js
