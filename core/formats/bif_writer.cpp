#include "core/formats/bif_writer.hpp"

#include <ankerl/unordered_dense.h>

#include <format>
#include <ranges>

#include "core/bayes/names.hpp"

namespace obdd {
namespace {

using bayes::Variable;
using Names = std::vector<std::string>;

// Names that are identifiers already keep their spelling. The others give way to them.
Names identifiersOf(const Names& names, bayes::NameOf kind) {
  ankerl::unordered_dense::set<std::string> taken(names.begin(), names.end());
  Names identifiers;
  for (const std::string& name : names) {
    const std::string stem = bayes::identifierOf(name, kind);
    std::string identifier = stem;
    for (int copy = 2; identifier != name && !taken.insert(identifier).second; ++copy)
      identifier = std::format("{}_{}", stem, copy);
    identifiers.push_back(identifier);
  }
  return identifiers;
}

// As in a URL, for whatever might end a property or start a comment in some reader.
std::string escapeSpelling(std::string_view name) {
  std::string escaped;
  for (const unsigned char byte : name) {
    const bool plain = byte >= ' ' && byte <= '~' && !std::string_view("\"%/;\\{}").contains(byte);
    escaped += plain ? std::string(1, byte) : std::format("%{:02X}", byte);
  }
  return '"' + escaped + '"';
}

std::string joined(std::ranges::range auto&& items) {
  std::string list;
  for (const auto& item : items) list += std::format("{}{}", list.empty() ? "" : ", ", item);
  return list;
}

std::string declarationOf(const Variable& plain, const Variable& spelled) {
  std::string text = std::format("variable {} {{\n  type discrete [ {} ] {{ {} }};\n", plain.name,
                                 plain.states.size(), joined(plain.states));
  if (plain.name != spelled.name || plain.states != spelled.states) {
    text += std::format("  property spelling = {}, {};\n", escapeSpelling(spelled.name),
                        joined(spelled.states | std::views::transform(escapeSpelling)));
  }
  return text + "}\n";
}

// Rows are labelled, since tools disagree on the order of a flat table.
std::string tableOf(const bayes::Network& network, const Variable& variable) {
  if (variable.parents.empty())
    return std::format("probability ( {} ) {{\n  table {};\n}}\n", variable.name, joined(variable.table));
  Names words;
  for (const bayes::VariableId parent : variable.parents) words.push_back(network.variables[parent].name);
  std::string text = std::format("probability ( {} | {} ) {{\n", variable.name, joined(words));
  const std::size_t width = variable.states.size();
  for (std::size_t row = 0; row * width < variable.table.size(); ++row) {
    for (std::size_t at = words.size(), rest = row; at-- > 0;) {
      const Names& states = network.variables[variable.parents[at]].states;
      words[at] = states[rest % states.size()];
      rest /= states.size();
    }
    text += std::format("  ({}) {};\n", joined(words),
                        joined(std::span(variable.table).subspan(row * width, width)));
  }
  return text + "}\n";
}

}  // namespace

std::string writeBif(const bayes::Network& network) {
  Names names;
  for (const Variable& variable : network.variables) names.push_back(variable.name);
  names = identifiersOf(names, bayes::NameOf::variable);
  bayes::Network plain = network;
  std::string text = "network unknown {\n}\n";
  for (std::size_t id = 0; id < names.size(); ++id) {
    plain.variables[id].name = names[id];
    plain.variables[id].states = identifiersOf(network.variables[id].states, bayes::NameOf::state);
    text += declarationOf(plain.variables[id], network.variables[id]);
  }
  for (const Variable& variable : plain.variables) text += tableOf(plain, variable);
  return text;
}

}  // namespace obdd
