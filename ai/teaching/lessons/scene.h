#pragma once

#include "ai/teaching/lessons/fact.h"
#include "core/match/timeline.h"

#include <functional>

namespace glasstable {

/// What a lesson runs, such as an agent on a position. The kinds are listed in scene_kinds.cpp.
struct Scene {
    struct Run {
        Decision decision;
        /// The results of the run as JSON, from which facts are read.
        std::shared_ptr<const Json> record;
    };

    /// Runs the algorithm, and may add values for facts to `record`. The decision's move, node
    /// count and traces are added afterwards. Any thread may call it.
    using Runner = std::function<Decision(const Job& job, Json& record)>;

    std::string name;
    Runner runner = {};
    /// The moves among which the learner chooses, if a question asks for a move.
    std::vector<std::string> legalMoves = {};
    /// For a scene without a game: the kind of trace whose sketch serves as a cover.
    std::string sketch = {};
    std::vector<Fact> facts = {};

    /// A game whose current position is shown on a table, or null.
    std::shared_ptr<const Timeline> game = {};
    /// The seat whose view is shown, and the agent that decides there.
    Seat seat = 0;
    Player agent = {};

    /// `record` is the game that the lesson carries, if it carries one. Throws InputError.
    static Scene read(const std::string& name, const JsonField& field, const Timeline* record,
                      const Catalog& catalog);

    Text describe(const std::string& move) const;
    /// The same position, with a person in `seat` and bots in the others.
    Timeline toPlay() const;
    /// Throws InputError.
    Run run(const Job& job) const;
};

} // namespace glasstable
