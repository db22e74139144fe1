#pragma once

#include "ui/tables/library.h"

namespace glasstable {

/// The catalog, with each game paired to its table. The first call also gives the window its Host.
const ui::Library& library();

} // namespace glasstable
