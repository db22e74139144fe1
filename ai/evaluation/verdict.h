#pragma once

#include "ai/evaluation/arena.h"
#include "ai/evaluation/score_difference.h"

// Turns results into a sentence that says which agent is better, if the results show that.
namespace glasstable {

/// Returns the mean score of one agent's copies minus that of another's. `first` and `second` are
/// indices into the plan's seats, and may point to any copy.
ScoreDifference differenceOf(const ArenaPlan& plan, const ArenaResult& result, int first,
                             int second);

/// Says whether the best agent of a match is significantly better than every other agent. `names`
/// are in the order of the seats. The verdict is empty if there is no fair comparison, as when the
/// seats have fixed roles.
Text verdictOf(const ArenaPlan& plan, const ArenaResult& result, const std::vector<Text>& names);

/// Names an entrant as the best only if `edgeOf` puts it ahead of every other entrant.
Text verdictAmong(const std::vector<Text>& names, const std::vector<double>& scores,
                  const std::function<Edge(int, int)>& edgeOf);

/// Explains that there is no verdict, because games forfeited unplayed do not measure strength.
Text givenUpVerdict(const Text& program);

} // namespace glasstable
