#pragma once

#include "ui/cards/card_table.h"
#include "ui/cards/picture_cache.h"
#include "ui/tables/bang/bang_layout.h"
#include "ui/tables/bang/chronicle.h"
#include "ui/tables/bang/move_summary.h"
#include "ui/tables/bang/role_guesses.h"
#include "ui/theme/preferences.h"

#include <QTimer>

class QPushButton;

namespace glasstable::ui {

/// Whether a game of Bang! has been played far enough to have shown its tips.
inline constexpr Preference<bool> hasSeenBangTips{"bangTipsSeen", false};

/// The Bang! table. Everything on it is a Spot, and choosing a spot may make a move. For a card
/// that needs a target, the player chooses the card first, and then a seat or a card in play.
class BangTable final : public CardTable {
public:
    BangTable();

    Text instruction() const override;
    bool isAnswering() const override;
    Text warningAbout(const std::string& move) const override;
    bool isRoutine() const override { return m_summary.isRoutine && !isNearSeatHit(); }
    QWidget* makeButtons() override;
    QString tipAt(QPointF point) const override;

    const std::vector<Spot>& spots() const { return m_spots; }
    const MoveSummary& summary() const { return m_summary; }
    const Chronicle& chronicle() const { return m_chronicle; }
    BangLayout tableLayout() const { return {m_view, shown().nearSeat, area()}; }
    /// Whether the table is waiting for the player to read something.
    bool isHolding() const { return m_isHolding; }
    /// Whether the hold will end by itself.
    bool isCountingDown() const { return m_hold.isActive(); }
    /// The words under the stage: what the selected card does, a tip, or what has just happened.
    Text caption() const;
    /// The attack that stays on the stage after a move that shows nothing. It is null once the
    /// attacker has finished playing cards, because an old attack would look like a new one.
    const Incident* lingeringAttack() const;
    /// Whether choosing the spot now leads to a legal move. Such spots are highlighted.
    bool isSelectable(const Spot& spot) const;
    /// Returns the spots that the arrow keys and the number keys choose from, in order.
    std::vector<Spot> keyboardTargets() const;

protected:
    void read(bool isNew) override;
    bool isFreshDeal() const override { return m_events.empty(); }
    int pause() const override;
    std::vector<Placement> placements() const override;
    void paintUnder(QPainter& painter) const override;
    void paintOver(QPainter& painter) const override;
    double handTop() const override { return tableLayout().hand().top(); }

    bool pointAt(QPointF point, std::optional<int> card) override;
    void click(QPointF point, std::optional<int> card) override;
    void drag(QPointF point, int card) override;
    void drop(QPointF point, int card) override;
    void cancel() override;
    bool takesDoubleClicks() const override { return false; }
    bool press(int key, bool withShift) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // bang_table.cpp
    std::optional<Spot> spotAt(QPointF point) const;
    Spot heldSpot(int card) const;
    std::optional<bang::Move> moveAt(const Spot& spot) const;
    bool canAim(bang::Card card) const;
    bool offers(bang::Verb verb) const;
    void choose(const Spot& spot);
    void send(const bang::Move& move);
    void useAction();
    void decline();
    void showButtons();
    void showPointing();
    void showChange();

    // bang_cards.cpp
    QColor glowOf(const Spot& spot) const;
    std::optional<Pose> originOf(bang::Card card) const;
    void addPiles(std::vector<Placement>& all) const;
    void addFlights(std::vector<Placement>& all) const;

    // bang_guidance.cpp
    bool seesNearSeat() const;
    bool isNearSeatHit() const;
    void greetPosition();
    void hold();
    void endHold();
    bool isGuessable(Seat seat) const;
    std::optional<Seat> guessableSeatAt(QPointF point) const;
    bang::Role guessAbout(Seat seat) const;
    void chooseNextSuspect();
    void changeGuess(Seat seat);
    void describeForScreenReaders();
    void showAgain();

    // bang_scene.cpp
    std::optional<Shot> plannedShot() const;
    bool showsRecap() const;
    bool showsLastMove() const;
    void paintStillParts(QPainter& painter) const;
    void paintStreet(QPainter& painter) const;
    void paintStage(QPainter& painter) const;
    void paintSeatState(QPainter& painter, const Spot& spot) const;
    void paintPointers(QPainter& painter) const;
    void paintOutcomes(QPainter& painter) const;

    bang::View m_view;
    std::vector<bang::Event> m_events;
    MoveSummary m_summary;
    std::vector<Spot> m_spots;
    std::vector<bang::Move> m_moves;
    std::optional<bang::Move> m_hint;
    /// The selected card that still needs a target. It is an unknown card if none is selected.
    bang::Card m_aimed;
    /// Sid Ketchum is using his ability, so the next card chosen is discarded to regain a life.
    bool m_isPaying = false;
    std::optional<Spot> m_pointed;
    bool m_showsKeys = false;
    Chronicle m_chronicle;
    RoleGuesses m_guesses;
    /// The seat whose guess the keyboard changes.
    std::optional<Seat> m_suspect;
    bool m_givesTips = !hasSeenBangTips.get();
    bool m_isRevealingRole = false;
    bool m_hasRevealedRole = false;
    bool m_isHolding = false;
    /// Ends the pause after an attack. The role is shown until the player dismisses it.
    QTimer m_hold;
    StillLayer m_stillParts;
    QPushButton* m_action = nullptr;
    QPushButton* m_decline = nullptr;
};

} // namespace glasstable::ui
