#include "core/bayes/cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

namespace obdd::bayes {
namespace {

constexpr bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

// Exact for 15 digits and a small exponent, so that 1.5, 1.50 and 15e-1 are one number. strtod would also
// be, but it is some twenty times slower in WebAssembly, and knows no decimal comma.
double scaled(double digits, int exponent) {
  static constexpr std::array powers = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                        1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                        1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  const std::size_t size = std::abs(exponent);
  const double power = size < powers.size() ? powers[size] : std::pow(10, size);
  return exponent < 0 ? digits / power : digits * power;
}

struct NumberScanner {
  std::string_view rest;
  double digits = 0;

  bool accept(std::string_view text) {
    if (rest.empty() || rest[0] != text[0] || (text.size() > 1 && !rest.starts_with(text))) return false;
    rest.remove_prefix(text.size());
    return true;
  }
  bool atDigit() const { return !rest.empty() && isDigit(rest[0]); }
  bool acceptSpace() { return accept(" ") || accept("\u00A0") || accept("\u202F"); }
  bool acceptUnit() { return accept("$") || accept("€") || accept("£") || accept("%"); }

  // Whether it is a minus.
  bool readSign() { return !accept("+") && (accept("-") || accept("−")); }

  // Returns how many there were.
  int readDigits() {
    int count = 0;
    for (; atDigit(); ++count, rest.remove_prefix(1)) digits = digits * 10 + (rest[0] - '0');
    return count;
  }

  int readWholePart(std::string_view separator) {
    const bool leadingZero = rest.starts_with('0');
    int count = readDigits();
    if (leadingZero || count == 0 || count > 3) return count;
    for (NumberScanner ahead = *this;
         (ahead.accept(separator) || ahead.acceptSpace()) && ahead.readDigits() == 3; count += 3)
      *this = ahead;
    return count;
  }

  int readExponent() {
    NumberScanner ahead{rest};
    if (!ahead.accept("e") && !ahead.accept("E")) return 0;
    const bool negative = ahead.readSign();
    if (ahead.readDigits() == 0 || ahead.digits > 300) return 0;
    rest = ahead.rest;
    return static_cast<int>(negative ? -ahead.digits : ahead.digits);
  }
};

std::vector<std::string> stemsOf(std::span<const std::string> states) {
  std::vector<std::string> stems(std::from_range, states);
  for (std::string& stem : stems)
    if (stem.ends_with(orMissing)) stem.resize(stem.size() - orMissing.size());
  return stems;
}

// Empty unless the first states are exactly what binNames gives.
std::vector<double> cutsIn(std::span<const std::string> states) {
  std::vector<double> cuts;
  for (const std::string_view state : states) {
    const auto cut = numberIn(state.substr(state.find('<') + 1), DecimalMark::point);
    if (!state.contains('<') || !cut) break;
    cuts.push_back(*cut);
  }
  if (cuts.empty() || cuts.size() == states.size() || !std::ranges::is_sorted(cuts)) return {};
  return std::ranges::equal(binNames(cuts), states.first(cuts.size() + 1)) ? cuts : std::vector<double>{};
}

}  // namespace

std::optional<double> numberIn(std::string_view cell, DecimalMark mark) {
  const bool comma = mark == DecimalMark::comma;
  NumberScanner scanner{cell};
  bool negative = false;
  if (!scanner.atDigit()) {
    negative = scanner.readSign();
    if (scanner.acceptUnit()) scanner.acceptSpace();
    negative = negative || scanner.readSign();
  }
  const int whole = scanner.readWholePart(comma ? "." : ",");
  const int decimals = scanner.accept(comma ? "," : ".") ? scanner.readDigits() : 0;
  int exponent = 0;
  if (!scanner.rest.empty()) {
    exponent = scanner.readExponent();
    scanner.acceptSpace();
    scanner.acceptUnit();
  }
  const double number = scaled(scanner.digits, exponent - decimals);
  if (whole + decimals == 0 || !scanner.rest.empty() || !std::isfinite(number)) return {};
  return negative && number != 0 ? -number : number;
}

std::string spellNumber(double number) { return std::format("{:.15g}", number); }

bool isMissing(std::string_view cell) {
  constexpr std::array<std::string_view, 8> markers = {"", "?", "na", "n/a", "#n/a", "nan", "null", "<na>"};
  return std::ranges::any_of(markers,
                             [&](std::string_view marker) { return equalIgnoringCase(cell, marker); });
}

std::vector<std::string> binNames(std::span<const double> cuts) {
  std::vector<std::string> names = {"<" + spellNumber(cuts.front())};
  for (std::size_t at = 1; at < cuts.size(); ++at)
    names.push_back(spellNumber(cuts[at - 1]) + " to <" + spellNumber(cuts[at]));
  names.push_back(">=" + spellNumber(cuts.back()));
  return names;
}

std::uint32_t binOf(std::span<const double> cuts, double number) {
  return std::ranges::count_if(cuts, [&](double cut) { return cut <= number; });
}

StateIndex::StateIndex(std::span<const std::string> states)
    : stems_(stemsOf(states)),
      names_(states, NameOf::state),
      stemNames_(stems_, NameOf::state),
      missing_(names_.find(missingState)),
      cuts_(cutsIn(stems_)) {
  for (std::uint32_t state = 0; state < states.size(); ++state) {
    if (states[state].ends_with(orMissing)) missing_ = state;
    if (const auto number = numberIn(stems_[state], DecimalMark::point)) numbers_.emplace(*number, state);
  }
}

std::optional<std::uint32_t> StateIndex::find(std::string_view cell, DecimalMark mark) const {
  if (cell.empty() && missing_) return missing_;  // as in training, even if ARFF declares an empty state
  if (const auto state = stemNames_.findExact(cell)) return state;
  if (const auto number = numberIn(cell, mark)) {
    if (!cuts_.empty()) return binOf(cuts_, *number);
    if (const auto found = numbers_.find(*number); found != numbers_.end()) return found->second;
  }
  if (const auto state = names_.find(cell)) return state;
  if (const auto state = stemNames_.find(cell)) return state;
  return isMissing(cell) ? missing_ : std::nullopt;
}

}  // namespace obdd::bayes
