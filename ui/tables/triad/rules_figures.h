#pragma once

#include <QImage>

namespace glasstable::ui {

/// A picture for the rules page; null for an unknown name. Each is a move played by the real rules,
/// so the page cannot show a flip that the game would not make.
QImage triadRulesFigure(const QString& name, double pixelRatio);

} // namespace glasstable::ui
