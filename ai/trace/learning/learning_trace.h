#pragma once

#include "ai/algorithms/q_learning.h"
#include "ai/trace/trace_kind.h"
#include "core/match/learning.h"

namespace glasstable {

/// A run of Q-learning: some of its updates, its learning curve, and the values that it learned.
///
/// Each update has two steps. The first shows what happened, and the second what was learned from
/// it. The last step shows the result of the whole run.
class LearningTrace : public Trace {
public:
    /// A value for each slot of the map, or nothing where no update has been made.
    using Values = std::vector<std::optional<double>>;

    struct Action {
        Text name;
        double value = 0;
    };

    struct State {
        Text name;
        /// The actions with their values before the update. It is empty in a terminal state.
        std::vector<Action> actions = {};
        /// The state's cell in the map, if it has one.
        std::optional<int> cell = {};
    };

    struct Change {
        int slot = 0;
        double value = 0;
    };

    struct Update {
        // Both are counted from 1, and `number` starts again in each episode.
        int episode = 1;
        int number = 1;
        State state = {};
        /// An index into the state's actions.
        int action = 0;
        bool explores = false;
        /// The key of the entry that is updated.
        std::string features = {};
        State next = {};
        ValueUpdate numbers = {};
        /// The map's values before the update.
        Values values = {};
        std::vector<Change> changes = {};

        const Action& taken() const { return state.actions[action]; }
    };

    struct Point {
        int episodes = 0;
        /// The mean score of the greedy policy in test episodes, from which nothing is learned.
        double score = 0;
        /// The mean score of the training episodes since the previous point.
        double trainingScore = 0;
    };

    LearningParameters parameters;
    /// In a game a score counts 1 for a win and 0.5 for a draw. Otherwise it is a sum of rewards.
    bool isGame = false;
    ValueMap map;
    std::vector<Update> updates;
    std::vector<Point> curve;
    int plannedEpisodes = 0;
    int episodes = 0;
    /// The number of test episodes behind each point of the curve.
    int testEpisodes = 0;
    /// The number of entries in the table at the end.
    int entries = 0;
    /// The map's values at the end.
    Values values;

    int lastStep() const { return 2 * static_cast<int>(updates.size()); }
    /// Null at the last step.
    const Update* updateAt(int step) const
    {
        return step < lastStep() ? &updates[step / 2] : nullptr;
    }
    /// Whether a step shows the result of its update.
    static bool isSolved(int step) { return step % 2 == 1; }
    Values valuesAt(int step) const;

    static constexpr const char* kindName = "learning";
    static std::shared_ptr<LearningTrace> fromJson(const JsonField& object,
                                                   const TraceReader& read);
    TextTable table(std::optional<int> wanted, bool blank) const;
    void print(std::ostream& out) const;
    std::optional<Difference> differenceFrom(const LearningTrace& reference) const;
    /// The curve as a list of `games`, `score` and `training_score`.
    Json curveJson() const;

    std::string_view kind() const override { return kindName; }
    std::string bestMove() const override { return {}; }
    Text summary() const override;
    Text whyNot(std::string_view move) const override;
    void addTo(Digest& digest) const override;

protected:
    void writeFacts(Json& object) const override;
};

/// The names of ValueMap::Cell::Kind in JSON.
inline constexpr std::array valueCellKinds{"values", "label", "wall"};

} // namespace glasstable
