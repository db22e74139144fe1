#pragma once

#include "ai/evaluation/arena.h"
#include "ai/evaluation/lineup.h"

#include <iosfwd>

namespace glasstable {

Json resultJson(const ArenaResult& result, const Lineup& lineup, const ArenaPlan& plan);
void printResult(const ArenaResult& result, const Lineup& lineup, const ArenaPlan& plan,
                 std::ostream& out);

} // namespace glasstable
