#include "core/bang/rules.h"
#include "ui/tables/bang/bang_art.h"
#include "ui/tables/bang/bang_table.h"
#include "ui/tables/bang/incident_lists.h"
#include "ui/tables/bang/role_reveal.h"
#include "ui/tables/bang/seat_panel.h"
#include "ui/tables/bang/street.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

// Paints the parts of the Bang! table that lie below and above its cards.
namespace glasstable::ui {
namespace {

using namespace bang;

void paintTag(QPainter& painter, QPointF centre, const QString& words, const QColor& background,
              const QColor& ink, int pixels = 13)
{
    const QFont font = tableFont(pixels, QFont::Bold);
    const double height = font.pixelSize() + 6;
    const QRectF pill = boxAround(
        centre, std::max(QFontMetricsF(font).horizontalAdvance(words) + 14, height), height);
    paintRounded(painter, pill, height / 2, background, QPen(cardInk, 1));
    paintText(painter, pill, words, font, ink);
}

void paintHalo(QPainter& painter, const QRectF& box, double radius, const QColor& colour)
{
    paintRounded(painter, box.adjusted(-2, -2, 2, 2), radius + 2, Qt::NoBrush,
                 QPen(withAlpha(colour, 0.35), 7));
    paintRounded(painter, box.adjusted(-1, -1, 1, 1), radius + 1, Qt::NoBrush, QPen(colour, 3));
}

Text verdictOn(const Checked& check)
{
    const bool isTriggered = triggers(check.cause, check.card);
    if (check.cause == Kind::Dynamite)
        return isTriggered ? Text("It explodes!") : Text("No explosion");
    if (check.cause == Kind::Jail)
        return isTriggered ? Text("Out of Jail") : Text("Turn lost");
    return isTriggered ? Text("Shot dodged") : Text("Not a heart");
}

} // namespace

/// Returns the shot that the player is aiming, or that a hint suggests.
std::optional<Shot> BangTable::plannedShot() const
{
    std::optional<Move> plan = m_hint;
    if (m_aimed.isKnown())
        plan = m_pointed ? moveAt(*m_pointed) : std::nullopt;
    if (!plan || plan->verb != Verb::Play || plan->target == nobody || plan->target == m_view.turn)
        return std::nullopt;
    return Shot{m_view.turn, plan->target, usedAs(plan->card, Task::Play)};
}

/// The recap fills the street from the start of the near seat's turn until it plays a card.
bool BangTable::showsRecap() const
{
    const Seat near = shown().nearSeat;
    return !m_view.isOver() && !shown().isPreview && m_view.turn == near && m_view.plays == 0
           && m_view.offer.size == 0 && !m_chronicle.sinceTurnOf(near).empty() && !plannedShot();
}

bool BangTable::showsLastMove() const
{
    return !m_view.isOver() && m_view.offer.size == 0 && !plannedShot() && !showsRecap();
}

void BangTable::paintUnder(QPainter& painter) const
{
    m_stillParts.draw(painter, area(), [this](QPainter& inner) { paintStillParts(inner); });
    paintStreet(painter);
    for (const Spot& spot : m_spots) {
        if (spot.type == Spot::Type::Seat) {
            paintSeatState(painter, spot);
        } else if (spot.type == Spot::Type::InPlay || spot.type == Spot::Type::Shown) {
            if (const QColor glow = glowOf(spot); glow.isValid())
                paintHalo(painter, spot.box, spot.box.width() / 2, glow);
        }
    }
}

/// Paints what changes only with the position, and neither moves nor follows the pointer.
void BangTable::paintStillParts(QPainter& painter) const
{
    const BangLayout layout = tableLayout();
    paintTown(painter, layout.street());
    if (!layout.sideLog().isEmpty())
        paintSideLog(painter, layout.sideLog(), m_chronicle, shown().nearSeat, m_view.round);
    for (const Spot& spot : m_spots) {
        if (spot.type == Spot::Type::Seat)
            paintSeatPanel(painter, shown(), {spot.box}, m_chronicle, spot.seat,
                           guessAbout(spot.seat));
        else if (spot.type == Spot::Type::InPlay)
            paintBangChip(painter, spot.card, spot.box);
        else if (spot.type == Spot::Type::Shown)
            paintMiniatureCard(painter, spot.card, spot.box);
    }
    const QColor ink = withAlpha(theme().feltInk, 0.9);
    for (const auto& [pile, words] :
         {std::pair(layout.deck(), Text("%1 to draw").arg(m_view.deckCount())),
          std::pair(layout.discard(), Text("%1 discarded").arg(m_view.discard.size()))}) {
        paintRounded(painter, BangLayout::boxOf(pile).adjusted(1, 1, -1, -1), 6, Qt::NoBrush,
                     QPen(withAlpha(ink, 0.3), 1.5, Qt::DashLine));
        paintText(painter, boxAround(pile.centre + QPointF(0, 47), 72, 16), translated(words),
                  tableFont(12), ink);
    }
    if (showsRecap())
        paintRecap(painter, layout.scenery(), m_chronicle, shown().nearSeat);
    else if (m_view.offer.size == 0)
        paintLatestAttacks(painter, layout.feed(), m_chronicle, shown().nearSeat);
}

void BangTable::paintStreet(QPainter& painter) const
{
    const BangLayout layout = tableLayout();
    if (m_view.isOver()) {
        paintEnding(painter, layout.stage(), m_view);
    } else if (const std::optional<Shot> plan = plannedShot()) {
        const QColor colour = m_aimed.isKnown() ? cardGold : theme().best;
        paintRivals(painter, layout.stage(), m_view, *plan);
        paintShotArrow(painter, layout.stage(), colour, 1);
        paintShotCard(painter, layout.stage(), plan->kind, colour, 1);
    } else if (showsLastMove()) {
        paintStage(painter);
    }
    if (const Text words = caption(); !words.isEmpty()) {
        const bool isAlarming = m_summary.isSerious || isNearSeatHit();
        paintRounded(painter, layout.caption(), 9, withAlpha(theme().panel, 0.96),
                     isAlarming ? QPen(theme().danger, 2) : QPen(Qt::NoPen));
        paintWrappedText(painter, layout.caption().adjusted(8, 1, -8, -1), translated(words),
                         tableFont(16, QFont::DemiBold), theme().text, Qt::AlignCenter);
    }
}

const Incident* BangTable::lingeringAttack() const
{
    const Incident* last = shown().isPreview ? nullptr : m_chronicle.lastAttack();
    const auto isLast = [last](const Incident& incident) { return &incident == last; };
    const bool isOfThisTurn = last && last->actor == m_view.turn
                              && std::ranges::any_of(m_chronicle.sinceTurnOf(m_view.turn), isLast);
    return isOfThisTurn ? last : nullptr;
}

/// Paints the last move. If it showed nothing, this turn's last attack stays on the stage.
void BangTable::paintStage(QPainter& painter) const
{
    const QRectF stage = tableLayout().stage();
    const Incident* last = lingeringAttack();
    if (const std::optional<Shot>& shot = m_summary.shot) {
        paintRivals(painter, stage, m_view, *shot);
        paintShotArrow(painter, stage, shotOrange, cards().progress());
        paintShotCard(painter, stage, shot->kind, shotOrange, cards().progress());
    } else if (m_summary.shownCard.isKnown()) {
        paintRivals(painter, stage, m_view, {m_summary.shownBy});
    } else if (last) {
        const Kind kind = std::get<Kind>(last->symbol);
        const QColor faded = blend(cardPaper, cardInk, 0.4);
        paintRivals(painter, stage, m_view, {last->actor, last->target, kind});
        paintShotArrow(painter, stage, faded, 1);
        paintShotCard(painter, stage, kind, faded, 1);
        if (tableLayout().feed().isEmpty() && stage.height() > 220) {
            paintWrappedText(painter, {stage.topLeft(), QSizeF(stage.width(), 60)},
                             translated(Text("Last attack: %1").arg(last->words())),
                             tableFont(16, QFont::DemiBold), cardPaper, Qt::AlignCenter);
        }
    }
}

void BangTable::paintSeatState(QPainter& painter, const Spot& spot) const
{
    const Seat seat = spot.seat;
    if (const SeatState& own = m_view.seats[seat]; own.isOut)
        paintGrave(painter, {spot.box}, own.character,
                   m_summary.fallen.test(seat) ? cards().progress() : 1);
    const auto isTarget = [&](const Spot& part) {
        return part.seat == seat && part.type != Spot::Type::Held && isSelectable(part);
    };
    if (m_aimed.isKnown() && std::ranges::none_of(m_spots, isTarget))
        paintRounded(painter, spot.box, 10, withAlpha(theme().feltEdge, 0.5));

    const int change = m_summary.lifeChanges.at(seat);
    if (change != 0 || m_summary.fallen.test(seat))
        paintRounded(
            painter, spot.box, 10,
            withAlpha(change > 0 ? healGreen : woundRed, std::lerp(0.7, 0.14, cards().progress())));
    if (const QColor glow = glowOf(spot); glow.isValid())
        paintHalo(painter, spot.box, 10, glow);
    else if (m_view.isOver() ? Ended::of(m_view).winners.contains(seat) : seat == m_view.turn)
        paintRounded(painter, spot.box, 10, Qt::NoBrush, QPen(cardGold, 3));
    else if (!m_view.isOver() && seat == m_view.prompt().seat)
        paintRounded(painter, spot.box, 10, Qt::NoBrush, QPen(shotOrange, 3, Qt::DashLine));
}

void BangTable::paintOver(QPainter& painter) const
{
    if (m_isRevealingRole) {
        paintRoleReveal(painter, area(), m_view, shown().nearSeat);
        return;
    }
    paintOutcomes(painter);
    paintPointers(painter);
}

/// Paints the cursor, the hint and the key numbers. They come last, so that nothing covers them.
void BangTable::paintPointers(QPainter& painter) const
{
    if (m_pointed && m_pointed->type == Spot::Type::InPlay) {
        const QRectF grown = m_pointed->box.adjusted(-5, -5, 5, 5);
        paintBangChip(painter, m_pointed->card, grown);
        paintHalo(painter, grown, grown.width() / 2, cardGold);
    }
    if (m_suspect && isGuessable(*m_suspect))
        paintRounded(painter, tableLayout().panel(*m_suspect).badge(), 6, Qt::NoBrush,
                     QPen(theme().focus, 2));
    for (const Spot& spot : m_spots) {
        if (m_hint && glowOf(spot) == theme().best)
            paintTag(painter, {spot.box.center().x(), spot.box.top() - 3}, translated("Hint"),
                     healGreen, Qt::white, 12);
    }
    const std::vector<Spot> ways = m_showsKeys ? keyboardTargets() : std::vector<Spot>();
    for (int key = 0; key < std::min<int>(9, static_cast<int>(ways.size())); ++key)
        paintTag(painter, ways[key].box.topLeft() + QPointF(4, 1), QString::number(key + 1),
                 cardPaper, cardInk, 11);
}

void BangTable::paintOutcomes(QPainter& painter) const
{
    for (Seat seat = 0; seat < m_view.seatCount(); ++seat) {
        const QPointF chest =
            tableLayout().panel(seat).portrait().center() + QPointF(4, 18 - 6 * cards().progress());
        if (const int change = m_summary.lifeChanges.at(seat); change != 0)
            paintTag(painter, chest, translated(Number::withSign(change)),
                     change < 0 ? woundRed : healGreen, Qt::white, 24);
        else if (seat == m_summary.dodger)
            paintTag(painter, chest, translated("Dodged"), cardPaper, cardInk, 14);
    }
    if (m_summary.check && m_summary.shownCard.isKnown() && showsLastMove()) {
        const Pose pose = tableLayout().onStage();
        paintTag(painter, {pose.centre.x(), BangLayout::boxOf(pose).bottom() - 8},
                 translated(Text("%1: %2")
                                .arg(m_summary.shownCard.face().name())
                                .arg(verdictOn(*m_summary.check))),
                 cardPaper, cardInk, 14);
    }
}

} // namespace glasstable::ui
