#pragma once

#include <QImage>

// The pictures and the lists of "How to Bang!".
namespace glasstable::ui {

/// "card-beer", "character-el-gringo", "role-outlaw", "distance" or "distance-changed". Cards may
/// be joined by "_".
QImage bangFigure(const QString& name, double pixelRatio);

/// Puts the game's own words in place of {roles}, {brown}, {blue} and {characters}.
QString completeBangGuide(QString page);

} // namespace glasstable::ui
