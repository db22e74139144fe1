#pragma once

#include "ui/match/explainer.h"

#include <QPointer>
#include <QToolButton>

class QLabel;
class QPushButton;

namespace glasstable::ui {

class TablePresenter;

/// The "Why?" button beside a bot's move. It opens and closes a card with the bot's reason, taken
/// from the trace of that move. The card can ask for that trace in the inspector, and steps back
/// through the bots' earlier moves. The bots wait while it is open.
class WhyButton : public QToolButton {
    Q_OBJECT

public:
    /// The card appears under `table`, so it hides nothing. The button follows the game whenever
    /// `panel` does.
    WhyButton(MatchController& match, const Viewpoint& viewpoint, Disclosure& disclosure,
              const Explainer& panel, TablePresenter& table);
    ~WhyButton() override;

Q_SIGNALS:
    /// Asks for the inspector to be opened on the move that led to `result`.
    void traceRequested(NodeId result);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeCard(TablePresenter& table);
    void follow();
    void toggleCard();
    void showSteps();
    void explain(NodeId result);
    void step(int direction);
    void closeCard();
    void refresh();
    bool isAwaitedReady() const;
    bool hasTrace() const;
    Text caption() const;
    Text sentence() const;

    MatchController& m_match;
    const Viewpoint& m_viewpoint;
    const Disclosure& m_disclosure;
    /// Separate from the inspector's, so that a reason can be read without changing the inspector.
    Explainer m_explainer;
    /// The bots' moves up to the current position, oldest first.
    std::vector<NodeId> m_moves;
    /// The move on the card, if the card is open.
    std::optional<NodeId> m_shown;
    /// The last move that was asked about while it held a secret. The card opens there once it can.
    std::optional<NodeId> m_awaited;
    NodeId m_position = Timeline::root;
    QPointer<QWidget> m_card;
    QLabel* m_move = nullptr;
    QLabel* m_sentence = nullptr;
    QPushButton* m_steps = nullptr;
    QAction* m_earlier = nullptr;
    QAction* m_later = nullptr;
};

} // namespace glasstable::ui
