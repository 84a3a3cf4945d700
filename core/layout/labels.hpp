#pragma once

#include "core/layout/drawing.hpp"

namespace obdd::layout {

// Roughly, since core knows no font.
double widthOf(std::string_view label);

void placeLabels(Drawing& drawing);

}  // namespace obdd::layout
