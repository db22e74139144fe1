#pragma once

#include "ui/match/disclosure.h"

#include <deque>

namespace glasstable::ui {

/// What the inspector panel is asked to show.
struct Question {
    enum class Kind : std::uint8_t {
        Nothing,
        /// Why a bot made its move.
        Move,
        /// How a bot's algorithm would have made the person's latest move.
        OwnMove,
        Hint,
        /// How an algorithm would decide the current position, for whoever is to move.
        Search,
        /// An analysis of the current position, in a game that has a commentary.
        Position,
        /// What the selected bot believes between its own moves.
        Watching,
        /// What can be worked out from public evidence and the person's own role.
        Spectator,
    };

    Kind kind = Kind::Nothing;
    NodeId position = Timeline::root;
    Seat seat = 0;
    /// Empty for a forced move.
    std::optional<AgentSpec> agent = {};
    /// For a Move or an OwnMove, the node that the move led to.
    NodeId result = Timeline::root;
    /// Raised to bypass the cache and run a program again, because it may have been edited.
    int attempt = 0;

    /// Whether the question asks only for traces, and not for a move.
    bool isAnalysis() const { return kind >= Kind::Position; }
    bool operator==(const Question&) const = default;
};

/// Chooses which decision the inspector explains, and supplies its traces. They are either the
/// recorded ones, or are rebuilt by running the agent again with the same seed.
class Explainer : public QObject {
    Q_OBJECT

public:
    Explainer(const MatchController& match, const Viewpoint& viewpoint, Disclosure& disclosure);

    /// The question on the screen. `runAgain` may have changed its agent.
    const Question& question() const { return m_shown; }
    /// Null while the answer is being computed, and after `stop`. If a program failed, the answer
    /// has no move.
    const Decision* answer() const { return m_answer.get(); }
    bool isRunAgain() const { return m_shown != m_asked; }
    /// Whether the rebuilt decision differs from the one whose move and digest were stored.
    bool hasChanged() const;
    /// Anything that a reader should know before trusting the panel.
    Text caveat() const;
    bool showsSecrets() const;
    /// Whose view a figure's board may show: the deciding seat's, or nobody's if that would reveal
    /// more than the panel does.
    Observers boardObservers() const;
    /// The role of each seat, if the viewer is allowed to know it.
    std::vector<std::optional<int>> trueRoles() const;
    /// The answer's traces, without any advice that the person has not asked for.
    const Traces& traces() const { return m_traces; }
    bool withholdsAdvice() const { return m_withholdsAdvice; }
    /// Whether the panel shows the person's own moves, because the bots' would reveal their cards.
    bool followsOwnMoves() const;
    const Worker& worker() const { return m_worker; }

    /// Call when the position or the viewpoint has changed.
    void follow();
    /// While the panels are hidden, only hints are computed.
    void setPanelsVisible(bool visible);
    std::optional<Seat> pinnedSeat() const { return m_pinned; }
    void pinTo(std::optional<Seat> seat);
    /// Shows the bot's move that led to `result`, until the position changes. The move is ignored
    /// while its reason must wait.
    void showMove(NodeId result);
    void askForHint();
    void dismissHint();
    /// Why the current position cannot be searched. Empty if it can.
    Text whyNoSearch() const;
    /// Shows a search of the current position, until the position changes. This counts as advice.
    void searchPosition();
    /// Asks another agent the same question. This counts as advice.
    void runAgain(const AgentSpec& agent);
    /// Restarts a search that was stopped.
    void retry();
    /// Restarts the program that chose the move to `result`, and shows what it chooses now.
    void askAgain(NodeId result);
    void restore();
    void stop();

Q_SIGNALS:
    void changed();
    /// The position or the viewpoint has changed, whether or not the question has.
    void followed();

private:
    using Answer = std::shared_ptr<const Decision>;

    /// The move that `showMove` was given, and the position that was current then.
    struct ChosenMove {
        NodeId result = Timeline::root;
        NodeId current = Timeline::root;
    };

    Question currentQuestion() const;
    Question latestBotQuestion() const;
    std::optional<Question> chosenQuestion() const;
    std::optional<Question> commentaryQuestion() const;
    std::optional<Question> watchingQuestion() const;
    Question ownMoveQuestion() const;
    AgentSpec substituteAgent() const;
    AgentSpec searchingAgent(Seat seat) const;
    /// Whether the person asked for the present question, and it still applies.
    bool isRequestCurrent() const;
    void show(const Question& question);
    bool mustWithholdAdvice() const;
    void publish();
    void remember(Question question, const Decision& decision);

    const MatchController& m_match;
    const Viewpoint& m_viewpoint;
    Disclosure& m_disclosure;
    Worker m_worker;
    Question m_asked;
    Question m_shown;
    Answer m_answer;
    Traces m_traces;
    bool m_withholdsAdvice = false;
    std::optional<Seat> m_pinned;
    std::optional<ChosenMove> m_chosen;
    bool m_arePanelsVisible = true;
    int m_attempts = 0;
    /// A cache of answers, newest last. Traces are large, so old ones are dropped and rebuilt when
    /// needed.
    std::deque<std::pair<Question, Answer>> m_recent;
};

/// The seat of the built-in bot of the highest level, whose algorithm the panel shows by default.
std::optional<Seat> featuredSeat(const Setup& setup);

} // namespace glasstable::ui
