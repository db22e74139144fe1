#pragma once

#include <QString>

/// Start-up time and peak memory belong to a process, so the benchmark starts itself again with
/// this flag, and then a game or nothing.
inline constexpr const char* feelFlag = "--feel";

/// Shows Home. With a game, also plays it and prints what it measured.
void feelTheWindow(const QString& game);
