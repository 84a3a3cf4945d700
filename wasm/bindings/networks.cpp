// Network files and tables, in and out, and training.
#include "core/bayes/train/train.hpp"
#include "core/formats/bif_writer.hpp"
#include "core/formats/network_file.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {

using namespace bayes;

// A table's cells are one long string, which TextEncoder turns into bytes several times faster than Embind.
template <>
struct Convert<std::vector<char>> {
  static std::string type() { return "string"; }
  static std::vector<char> fromJs(const val& text) {
    const val bytes = val::global("TextEncoder").new_().call<val>("encode", text);
    std::vector<char> cells(bytes["length"].as<std::size_t>());
    val(emscripten::typed_memory_view(cells.size(), cells.data())).call<void>("set", bytes);
    return cells;
  }
};

EMSCRIPTEN_BINDINGS(networks) {
  expose<[](const std::string& text) { return readBifOrHugin(text); }>("readBifOrHugin(text)");
  expose<validated>("validated(network)");
  expose<[](const Network& network) { return writeBif(validated(network)); }>("writeBif(network)");
  expose<[](const std::vector<Feature>& features, const Table& table) {
    return instancesOf(features, table);
  }>("instancesOf(features, table)");
  expose<[](const Table& table, const Reading& reading) { return datasetOf(table, reading).preview; }>(
      "previewOf(table, reading)");
  expose<[](const Table& table, const Reading& reading, const TrainOptions& options) {
    return train(table, reading, options, progressListener());
  }>("train(table, reading, options)");
  expose<[](const HeldOut& heldOut, const Target& target, const std::optional<CompileOptions>& options) {
    return accuracyOf(heldOut, target, options, progressListener());
  }>("accuracyOf(heldOut, target, options)");
}

}  // namespace obdd::js
