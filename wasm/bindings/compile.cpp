// Reading networks, and compiling the classifiers in them.
#include "core/bayes/compile.hpp"

#include "core/formats/bif.hpp"
#include "wasm/bindings/expose.hpp"

namespace obdd::js {

struct EncodedFeature {
  std::string name;
  std::vector<std::string> states;
  std::vector<std::string> variables;
};

// For each instance: what the diagram decides, and the classifier's posterior (NaN if it is impossible).
struct Decided {
  std::vector<std::uint32_t> decisions;
  std::vector<double> posteriors;
};

namespace {

using namespace bayes;

std::vector<EncodedFeature> featuresOf(const Classifier& classifier) {
  std::vector<EncodedFeature> features;
  features.reserve(classifier.features.size());
  for (const Feature& feature : classifier.features)
    features.push_back({feature.name, feature.states, variablesOf(feature)});
  return features;
}

Decided decide(const Classifier& classifier, const Compiled& compiled,
               const std::vector<Instance>& instances) {
  const Encoding encoding(classifier.features, compiled.order);
  Decided decided;
  for (const Instance& instance : instances)
    decided.decisions.push_back(encoding.evaluate(compiled.diagram, instance) ? 1 : 0);
  for (const Verdict& verdict : classify(classifier, instances))
    decided.posteriors.push_back(verdict.posterior.value_or(NAN));
  return decided;
}

}  // namespace

EMSCRIPTEN_BINDINGS(compile) {
  expose<[](const std::string& text) { return readBif(text); }>("readNetwork(text)");
  expose<[](const Network& network, const Target& target) {
    return classifierOf(validated(network), target);
  }>("classifierOf(network, target)");
  expose<featuresOf>("featuresOf(classifier)");
  expose<[](const Feature& feature, const std::string& name) {
    return stateNamed(feature.name, feature.states, name);
  }>("stateNamed(feature, name)");
  expose<[](const Classifier& classifier, const CompileOptions& options) {
    return compile(classifier, options, progressListener());
  }>("compile(classifier, options)");
  expose<decide>("decide(classifier, compiled, instances)");
}

}  // namespace obdd::js
