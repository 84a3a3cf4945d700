// Precompiled. Every file would otherwise read these, and instantiate std::format, anew.
#pragma once

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <format>
#include <functional>
#include <map>
#include <numeric>
#include <random>
#include <ranges>

inline std::string instantiateFormat() { return std::format("{}", 0); }
