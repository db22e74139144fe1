#pragma once

#include "ui/widgets/host.h"

namespace glasstable {

/// Gives the window the file handling of app/platform.
const ui::Host& platformHost();

} // namespace glasstable
