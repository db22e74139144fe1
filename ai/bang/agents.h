#pragma once

#include "core/match/catalog.h"

namespace glasstable::bang {

GameEntry entry();

} // namespace glasstable::bang
