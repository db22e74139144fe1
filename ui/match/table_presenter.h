#pragma once

#include "ui/match/dialog_watcher.h"
#include "ui/match/explainer.h"
#include "ui/match/preview.h"
#include "ui/match/prompter.h"
#include "ui/tables/game_ui.h"
#include "ui/tables/retelling.h"

namespace glasstable::ui {

class ResultBanner;
class TableStage;

/// The left-hand side of a game. It shows the current position or a preview on the table, updates
/// the prompt, and plays the person's moves.
class TablePresenter : public QWidget {
    Q_OBJECT

public:
    TablePresenter(MatchController& match, const Viewpoint& viewpoint, Disclosure& disclosure,
                   const Explainer& explainer, const GameUi& gameUi);

    TableStage& stage() const { return *m_stage; }
    ResultBanner& result() const { return *m_result; }
    /// Takes ownership of a small widget, and puts it after the words about the last move.
    void addToLastMoveLine(QWidget* widget);
    /// Takes ownership of a strip that shows and hides itself, and puts it under the table.
    void addUnderTable(QWidget* strip);
    /// Takes ownership of the controls, and puts them in the corner under the prompt.
    void addControls(QWidget* controls);
    /// Whether the person at the screen has a choice to make.
    bool isPersonsTurn() const;
    /// Returns the game's wording of events for a player, or null in Inspect.
    Retelling retelling() const;

    /// Shows the current position. If `isNextMove` is true, the move is animated, and the result is
    /// announced if the game has ended.
    void showPosition(bool isNextMove);
    /// Call when a hint may have changed. The table is given a new scene only if it has.
    void refresh();
    /// Gives the table the same position again, after the viewpoint or the players have changed.
    void redraw();
    void preview(const Trace::Heading& from, const std::vector<std::string>& path);
    void endPreview();
    /// Shows the result banner. The game must be over at the current position.
    void showResult();

Q_SIGNALS:
    /// The person has asked to see how the bots played the deal that has just ended.
    void thinkingRequested();
    /// The room for the table, or the size of the text, has changed.
    void fitted(const glasstable::ui::StageSize& size);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What can differ between two scenes of one game.
    struct SceneKey {
        NodeId node = Timeline::root;
        Observers observers;
        Seat nearSeat = 0;
        std::string hint;
        bool mayMove = false;
        bool hasValues = false;

        bool operator==(const SceneKey&) const = default;
    };

    SceneKey sceneKey() const;
    TableScene sceneOfGame(bool isLive) const;
    /// Returns how many milliseconds the table's animation takes.
    int presentGame(bool isLive);
    void hideResult();
    /// Whether the last move has passed the turn to a person from someone else.
    bool hasTurnArrived() const;
    /// While a hint is shown, starts to compute the exact values of the person's moves.
    void valueMoves();
    bool showsValues() const;
    void settle();
    /// Plays the move, but asks first if the table thinks that it is a mistake.
    void propose(const std::string& move);
    void play(const std::string& move);
    void refuse(const Text& reason);
    void showClock();
    void showPrompt();
    PromptBar::Prompt prompt();

    MatchController& m_match;
    const Viewpoint& m_viewpoint;
    Disclosure& m_disclosure;
    Retelling m_retell;
    GameTable* m_table;
    TableStage* m_stage;
    ResultBanner* m_result;
    PromptBar* m_prompt;
    DialogWatcher m_dialogs{this};
    Prompter m_prompter;
    QStringList m_players;
    std::optional<Preview> m_preview;
    /// Empty while the table shows a preview, or must be redrawn.
    std::optional<SceneKey> m_presented;
    /// The game has just ended, and its result has not been celebrated yet.
    bool m_hasJustEnded = false;
    /// A move that was chosen while the clock was still busy with the previous one.
    std::string m_waitingMove;
    QTimer m_settling;
    Worker m_valueWorker;
    std::optional<NodeId> m_valuedNode;
    MoveValues m_values;
};

} // namespace glasstable::ui
