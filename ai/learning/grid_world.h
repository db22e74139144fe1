#pragma once

#include "ai/learning/environment.h"
#include "core/match/learning.h"

namespace glasstable {

/// A textbook's grid world, in which the learner moves up, right, down or left.
struct GridWorld {
    enum class Ground : std::uint8_t { Open, Wall, Cliff, Goal, Exit };

    struct Cell {
        Ground ground = Ground::Open;
        /// The reward for entering an exit.
        double reward = 0;
    };

    static constexpr int maxWidth = 16;
    static constexpr int maxHeight = 12;
    static constexpr int maxReward = 1000;
    static constexpr double cliffReward = -100;

    int width = 0;
    /// Row by row from the top.
    std::vector<Cell> cells = {};
    int start = 0;
    /// The reward for each move that enters neither an exit nor the cliff.
    double stepReward = 0;
    /// The chance that a move goes sideways, which is split equally between left and right.
    double slip = 0;

    /// Reads rows that are separated by line breaks or slashes, with spaces between their cells.
    /// A cell is `.`, the start `S`, a wall `#`, a cliff `C` that leads back to the start, a goal
    /// `G`, or a number, which is an exit with that reward. Throws InputError.
    static GridWorld parse(std::string_view text, double stepReward, double slip);

    int height() const { return static_cast<int>(cells.size()) / width; }
    bool isTerminal(int cell) const;
    /// The cell that a move leads to. A move into a wall or off the edge stays where it is.
    int neighbour(int cell, int direction) const;
    /// "(column,row)", counted from 1 at the bottom left.
    std::string nameOf(int cell) const;
    ValuePicture picture() const;
};

/// A grid from a textbook, with parameters that suit it.
struct GridExample {
    std::string name;
    Text title;
    std::string text;
    double stepReward = 0;
    double slip = 0;
    LearningParameters parameters;
    int episodes = 0;

    GridWorld world() const { return GridWorld::parse(text, stepReward, slip); }
};

/// Russell and Norvig's "4x3" world, and Sutton and Barto's "cliff".
const std::vector<GridExample>& gridExamples();

class GridEnvironment final : public Environment {
public:
    explicit GridEnvironment(GridWorld world) : m_world(std::move(world)) {}

    void start() override;
    double take(std::size_t action) override;
    bool isCutShort() const override;
    double score() const override { return m_rewards; }
    Text stateName() const override { return Text::plain(m_world.nameOf(m_cell)); }
    Text actionName(std::size_t action) const override;
    std::optional<int> cell() const override { return m_cell; }

private:
    void enter(int cell);

    GridWorld m_world;
    Rng m_rng{0};
    int m_cell = 0;
    int m_steps = 0;
    double m_rewards = 0;
};

} // namespace glasstable
