#pragma once

#include "ui/widgets/figure.h"

namespace glasstable::ui {

/// A figure's picture and its words, for a page that sets the words itself.
struct CaptionedPicture : Figure {
    Text heading = {};
    Text caption = {};
};

/// Undoes `captioned`. Any other figure is returned whole, with no words.
CaptionedPicture partsOf(const Figure& figure);

} // namespace glasstable::ui
