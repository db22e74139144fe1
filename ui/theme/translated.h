#pragma once

#include "core/base/text.h"

#include <QString>

// The window's one way to words. lupdate finds the literals inside `Text("...")` and
// `translated("...")`, and files each under its English as an id.
namespace glasstable::ui {

QString translated(const Text& text);
QString translated(const char* english);
QString translated(const Number& number);

} // namespace glasstable::ui
