// Names of variables and states, as people type them and as other tools allow them.
#pragma once

#include <ankerl/unordered_dense.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace obdd::bayes {

std::string lowerCase(std::string_view text);
bool equalIgnoringCase(std::string_view a, std::string_view b);

// For messages: "a, b, c and 20 more".
std::string listed(std::span<const std::string> names);
std::string noSuchState(std::string_view variable, std::span<const std::string> states,
                        std::string_view name);

// The name as other tools allow it in a BIF file.
enum class NameOf { variable, state };
std::string identifierOf(std::string_view name, NameOf kind);

// Finds a name as people type it: exactly, or else in another letter case or as its identifier, provided
// that this fits just one.
class NameIndex {
 public:
  NameIndex(std::span<const std::string> names, NameOf kind);
  std::optional<std::uint32_t> findExact(std::string_view name) const;
  std::optional<std::uint32_t> find(std::string_view name) const;

 private:
  struct Hash : ankerl::unordered_dense::hash<std::string_view> {
    using is_transparent = void;
  };
  template <class Value>
  using Map = ankerl::unordered_dense::map<std::string, Value, Hash, std::equal_to<>>;

  Map<std::uint32_t> exact_;
  Map<std::optional<std::uint32_t>> alike_;  // empty where several names are alike
};

}  // namespace obdd::bayes
