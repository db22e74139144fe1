#pragma once

#include "core/match/timeline.h"
#include "ui/match/stage_size.h"
#include "ui/tables/retelling.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace glasstable::ui {

class Confetti;
class Picture;

/// Announces how a game ended. It takes the prompt's place, so the final position stays in view.
///
/// The banner takes the keyboard focus itself, and ignores Enter and Space. A key that was meant
/// for the last move therefore presses none of its buttons.
class ResultBanner : public QFrame {
    Q_OBJECT

public:
    ResultBanner();

    /// The game must be over at the timeline's current position.
    void showResult(const Timeline& game, Retelling retell);
    /// Plays the result's sound, and throws confetti for a win if motion is on.
    void celebrate();
    /// Adds a campaign's message, and replaces Rematch with a button that returns to the campaign.
    void setCampaignNews(const Text& news, const Text& campaignTitle);
    void clearCampaignNews();
    /// Arranges the banner for the room that it shares with the table.
    void fitTo(const StageSize& size);

Q_SIGNALS:
    void rematchRequested();
    void campaignRequested();
    void reviewRequested();
    void thinkingRequested();
    void closeRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeButtons();
    void showStandings(const Timeline& game);
    void labelThinkingButton();

    Result m_result = Result::Draw;
    Text m_news;
    bool m_hasBots = false;
    bool m_isNarrow = false;
    Picture* m_badge;
    QLabel* m_headline;
    QLabel* m_winners;
    QLabel* m_ending;
    QWidget* m_standings;
    QLabel* m_practice;
    QLabel* m_campaignNews;
    QPushButton* m_rematch;
    QPushButton* m_review;
    QPushButton* m_thinking;
    QBoxLayout* m_title;
    QBoxLayout* m_body;
    Confetti* m_confetti;
};

} // namespace glasstable::ui
