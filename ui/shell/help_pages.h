#pragma once

#include "ui/shell/library.h"

// Each opens beside the game, and closes itself.
namespace glasstable::ui {

void showRulesPage(const GameEntry& entry, const GameFace& face, QWidget* parent);
void showAboutPage(const QString& version, QWidget* parent);
/// The game's own keys, then the shortcut of every action under `window`.
void showKeysPage(const GameFace& face, QWidget* window);

} // namespace glasstable::ui
