#pragma once

#include "ui/match/explainer.h"
#include "ui/match/prompt_bar.h"

namespace glasstable::ui {

class DialogWatcher;
class GameTable;

/// Chooses the words under the table while a game is in progress, and the button beside them.
class Prompter : public QObject {
    Q_OBJECT

public:
    /// The prompt says so when `table` or `dialogs` holds the game.
    Prompter(MatchController& match, const Viewpoint& viewpoint, const Disclosure& disclosure,
             const Explainer& explainer, const GameTable& table, const DialogWatcher& dialogs);

    /// `seat` must be the one to act in the current position.
    PromptBar::Prompt promptFor(Seat seat);
    /// The hint for the current position. Null until one has been asked for and computed.
    const Decision* hint() const;

Q_SIGNALS:
    /// The person has paused between two deals, to see how the bots played.
    void thinkingRequested();

private:
    PromptBar::Prompt personsPrompt(Seat seat) const;
    PromptBar::Prompt earlierPrompt(const Text& words, Seat seat) const;
    PromptBar::Prompt eliminatedPrompt(Seat seat);
    PromptBar::Prompt betweenDealsPrompt();
    PromptBar::Prompt botsPrompt(Seat seat);

    MatchController& m_match;
    const Viewpoint& m_viewpoint;
    const Disclosure& m_disclosure;
    const Explainer& m_explainer;
    const GameTable& m_table;
    const DialogWatcher& m_dialogs;
};

} // namespace glasstable::ui
