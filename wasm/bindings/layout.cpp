#include "core/layout/picture.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {

EMSCRIPTEN_BINDINGS(layout) {
  expose<pictureOf>("pictureOf(diagram, options)");
  expose<draw>("drawGraph(graph)");
}

}  // namespace obdd::js
