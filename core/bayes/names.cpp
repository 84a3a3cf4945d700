#include "core/bayes/names.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <format>
#include <ranges>

namespace obdd::bayes {
namespace {

bool isAllowed(unsigned char letter, NameOf kind) {
  return std::isalnum(letter) != 0 || letter == '_' ||
         (kind == NameOf::state && (letter == '-' || letter == '.'));
}

}  // namespace

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = std::tolower(static_cast<unsigned char>(letter));
  return lower;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(a, b, {}, lower, lower);
}

std::string listed(std::span<const std::string> names) {
  constexpr std::size_t mostShown = 12;
  std::string list;
  for (const std::string& name : names | std::views::take(mostShown))
    list += (list.empty() ? "" : ", ") + name;
  return names.size() > mostShown ? std::format("{} and {} more", list, names.size() - mostShown) : list;
}

std::string noSuchState(std::string_view variable, std::span<const std::string> states,
                        std::string_view name) {
  return std::format("\"{}\" has no state \"{}\". Its states are {}.", variable, name, listed(states));
}

std::string identifierOf(std::string_view name, NameOf kind) {
  const bool state = kind == NameOf::state;
  const std::string_view digits = name.substr(name.starts_with('-') ? 1 : 0);
  if (state && !digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos)
    return std::string(name);

  std::string identifier;
  bool gap = false;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const unsigned char letter = name[at];
    const bool comparison = letter == '<' || letter == '>';
    if (!comparison && !isAllowed(letter, kind)) {
      gap = true;
      continue;
    }
    if ((gap || comparison) && !identifier.empty()) identifier += '_';
    gap = comparison;
    if (comparison)
      identifier += {letter == '<' ? 'l' : 'g', name.substr(at + 1).starts_with('=') ? 'e' : 't'};
    else
      identifier += name[at];
  }
  constexpr std::array<std::string_view, 8> keywords = {"default",  "discrete", "network", "probability",
                                                        "property", "table",    "type",    "variable"};
  const bool startsWell = std::isalpha(identifier[0]) != 0 || identifier[0] == '_';
  return startsWell && !std::ranges::contains(keywords, identifier) ? identifier : '_' + identifier;
}

NameIndex::NameIndex(std::span<const std::string> names, NameOf kind) {
  const auto note = [](auto& alike, const std::string& form, std::uint32_t index) {
    std::optional<std::uint32_t>& found = alike.emplace(lowerCase(form), index).first->second;
    if (found != index) found.reset();
  };
  decltype(alike_) identifiers;
  for (std::uint32_t index = 0; index < names.size(); ++index) {
    exact_.emplace(names[index], index);
    note(alike_, names[index], index);
    note(identifiers, identifierOf(names[index], kind), index);
  }
  alike_.insert(identifiers.begin(), identifiers.end());  // so "a" is "A", although it also identifies "A+"
}

std::optional<std::uint32_t> NameIndex::findExact(std::string_view name) const {
  const auto found = exact_.find(name);
  return found == exact_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint32_t> NameIndex::find(std::string_view name) const {
  if (const auto exact = findExact(name)) return exact;
  const auto found = alike_.find(lowerCase(name));
  return found == alike_.end() ? std::nullopt : found->second;
}

}  // namespace obdd::bayes
