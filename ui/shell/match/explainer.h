#pragma once

#include "ui/shell/match/viewpoint.h"

#include <deque>

namespace glasstable::ui {

/// What the inspector panel is asked to show.
struct Question {
    enum class Kind : std::uint8_t {
        Nothing,
        /// Why a bot made its move.
        Move,
        /// How a bot's algorithm sees the person's own seat, while the bot's traces are locked.
        OwnSeat,
        Hint,
        /// How the position stands, in a game that has a commentary.
        Position,
        /// What a pinned bot makes of the game between its own moves.
        Watching,
    };

    Kind kind = Kind::Nothing;
    NodeId position = Timeline::root;
    Seat seat = 0;
    /// Nothing for a forced move.
    std::optional<AgentSpec> agent = {};
    /// For a Move, the node that it led to.
    NodeId result = Timeline::root;
    /// Above 0, a program is asked afresh, as it may have been changed.
    int attempt = 0;

    /// It asks for traces, and no move.
    bool isAnalysis() const { return kind == Kind::OwnSeat || kind >= Kind::Position; }
    bool operator==(const Question&) const = default;
};

/// Picks the decision to explain, and gets its traces: as they were made, or again from the seed.
class Explainer : public QObject {
    Q_OBJECT

public:
    Explainer(const MatchController& match, const Viewpoint& viewpoint);

    /// With the agent that is on show, which `runAgain` may have changed.
    const Question& question() const { return m_shown; }
    /// Null while it is being worked out, and after `stop`. If a program failed, it has no move.
    const Decision* answer() const { return m_answer.get(); }
    bool isRunAgain() const { return m_shown != m_asked; }
    /// Anything that a reader should know before trusting the panel.
    Text caveat() const;
    bool showsSecrets() const;
    /// By seat, the dealt roles that the viewer may know.
    std::vector<std::optional<int>> trueRoles() const;
    /// Why the game keeps the panel shut; empty if it does not.
    Text whyShut() const;
    bool allowsHints() const;
    const Worker& worker() const { return m_worker; }

    /// Call when the position or the viewpoint has changed.
    void follow();
    /// Only hints are worked out while the panels are hidden.
    void setWatched(bool watched);
    std::optional<Seat> pinnedSeat() const { return m_pinned; }
    void pinTo(std::optional<Seat> seat);
    void askForHint();
    /// The same question, put to another agent.
    void runAgain(const AgentSpec& agent);
    /// Starts the program that chose a move again, and shows what it does now.
    void askAgain(NodeId result);
    void restore();
    void stop();

Q_SIGNALS:
    void changed();
    /// The position or the viewpoint has changed, whether or not the question has.
    void followed();

private:
    using Answer = std::shared_ptr<const Decision>;

    Question currentQuestion() const;
    std::optional<Question> commentaryQuestion() const;
    std::optional<Question> watchingQuestion() const;
    bool holdsSecrets(NodeId result) const;
    Question ownSeatQuestion(Seat bot) const;
    void show(const Question& question);
    void remember(Question question, const Decision& decision);

    const MatchController& m_match;
    const Viewpoint& m_viewpoint;
    Worker m_worker;
    Question m_asked;
    Question m_shown;
    Answer m_answer;
    std::optional<Seat> m_pinned;
    bool m_isWatched = true;
    int m_attempts = 0;
    /// Newest last. Traces are large, so old ones are dropped and rebuilt if wanted.
    std::deque<std::pair<Question, Answer>> m_recent;
};

} // namespace glasstable::ui
