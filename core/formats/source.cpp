#include "core/formats/source.hpp"

#include <format>

#include "core/bdd/error.hpp"
#include "core/bdd/limits.hpp"
#include "core/bdd/operations.hpp"
#include "core/formats/diagram_json.hpp"
#include "core/formula/build.hpp"

namespace obdd {
namespace {

bool isJson(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first != std::string_view::npos && text[first] == '{';
}

}  // namespace

std::vector<std::string> declaredVariables(const std::string& text) {
  return isJson(text) ? readDiagramJson(text).variables : formula::parse(text).variables;
}

Diagram readFunction(const Source& source) {
  if (source.text.size() > limits::textBytes) {
    throw Error(Fault::limit,
                std::format("The text is longer than {} MB, which is the limit.", limits::textBytes >> 20));
  }
  if (isJson(source.text)) {
    const Diagram diagram = readDiagramJson(source.text);
    return source.order ? withOrder(diagram, *source.order) : diagram;
  }
  const formula::Formula parsed = formula::parse(source.text);
  return formula::build(parsed, source.order.value_or(parsed.variables));
}

}  // namespace obdd
