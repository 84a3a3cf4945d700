#pragma once

#include "core/bayes/classifier.hpp"
#include "core/bdd/diagram.hpp"

namespace obdd::explain {

// The chance that `diagram` decides 1 on an instance drawn from the classifier's own network.
// `order` gives the classifier's feature for each layer of the diagram.
double positiveRate(const Diagram& diagram, const bayes::Classifier& classifier, const bayes::Order& order);

}  // namespace obdd::explain
