#include "core/capsa/rules.h"
#include "ui/cards/picture_cache.h"
#include "ui/tables/capsa/capsa_table.h"
#include "ui/tables/capsa/score_sheet.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

// Draws the Capsa table.
namespace glasstable::ui {
namespace {

using namespace capsa;

constexpr double pickedLift = 25;
constexpr QSizeF toolsSize{744, 40};
// Pauses that let the player see who won a trick, and read the score sheet.
constexpr int trickPauseMs = 350;
constexpr int dealPauseMs = 2200;

QString rulesInBrief(const Config& config)
{
    const std::array straights{Text(), Text("Straights up to JQKA2"), Text("Wide straights"),
                               Text("Hong Kong straights")};
    const std::array bombs{Text(), Text("A bomb beats a single 2"), Text("A bomb beats any play")};
    QStringList rules;
    for (const Text& words : {Text("3 is low, 2 is high"), Text("♦ < ♣ < ♥ < ♠"),
                              config.passLocks ? Text("Once you pass, you skip the trick") : Text(),
                              config.triples ? Text() : Text("No triples"),
                              straights.at(static_cast<std::size_t>(config.straights)),
                              bombs.at(static_cast<std::size_t>(config.bombs))}) {
        if (!words.isEmpty())
            rules << translated(words);
    }
    return rules.join("  ·  ");
}

/// Paints the mat on which the played cards land, with the rules printed along its top.
void paintMat(QPainter& painter, const QRectF& mat, const Config& config)
{
    const QString rules = rulesInBrief(config);
    const QFont font = tableFont(13);
    const QString key = "mat/" + theme().feltEdge.name() + font.key() + rules;
    paintCachedPicture(painter, mat, key, [&](QPainter& inner) {
        const QColor ink = withAlpha(theme().feltInk, 0.16);
        paintRounded(inner, mat.adjusted(1, 1, -1, -1), 34, withAlpha(theme().feltEdge, 0.45),
                     QPen(ink, 2));
        paintWrappedText(inner, {mat.left() + 22, mat.top() + 3, mat.width() - 44, 26}, rules, font,
                         withAlpha(theme().feltInk, 0.8), Qt::AlignCenter);
    });
}

/// Paints the mark of the seat that made a play, and the seat's name if there is room for it.
void paintPlayLabel(QPainter& painter, const QRectF& box, Seat seat)
{
    constexpr double markWidth = 16;
    const QFont font = tableFont(13, QFont::DemiBold);
    const QString name = translated(seatName(seat));
    const double fullWidth = QFontMetricsF(font).horizontalAdvance(name) + 1;
    const double room = box.width() + 6 - markWidth;
    const double width = room < std::max(fullWidth * 0.7, 30.0) ? 0 : std::min(fullWidth, room);
    const QRectF label = boxAround(box.center() + QPointF(0, 2), markWidth + width, box.height());
    paintSeatMark(painter, seat, boxAround({label.left() + 6, label.center().y()}, 12, 12),
                  theme().seatInk(seat));
    if (width > 0)
        paintText(painter, label.adjusted(markWidth, 0, 0, 0), name, font, theme().feltInk,
                  Qt::AlignLeft);
}

} // namespace

Seating CapsaTable::seating() const
{
    return {m_view.config.seats, shown().nearSeat, handSize, area()};
}

QRectF CapsaTable::toolsBox() const
{
    return boxAround({area().center().x(), seating().middle().bottom() - toolsSize.height() / 2},
                     toolsSize.width(), toolsSize.height());
}

QRectF CapsaTable::sheetBox() const
{
    if (m_view.config.deals == 1 && m_view.sheet.empty())
        return {};
    const QSizeF size = scoreSheetSize(m_view.config);
    const QRectF middle = seating().middle();
    if (seating().isWide() && m_view.config.seats > 2)
        return {area().topLeft() + QPointF(16, 12), size};
    return {QPointF(middle.left(), middle.center().y() - 26 - size.height() / 2), size};
}

QRectF CapsaTable::matBox() const
{
    QRectF room = seating().middle().adjusted(6, 2, -6, -toolsSize.height() - 16);
    if (const QRectF sheet = sheetBox(); sheet.intersects(room))
        room.setLeft(sheet.right() + 10);
    return boxAround(room.center(), std::min(room.width(), 900.0), std::min(room.height(), 290.0));
}

const TrickWon* CapsaTable::trickJustWon() const
{
    return m_events.empty() ? nullptr : std::get_if<TrickWon>(&m_events.back());
}

bool CapsaTable::isFreshDeal() const
{
    return m_view.isOpening || (!m_events.empty() && std::holds_alternative<Dealt>(m_events[0]));
}

int CapsaTable::pause() const
{
    if (m_view.isDealOver() && !m_view.isMatchOver())
        return dealPauseMs;
    return trickJustWon() ? trickPauseMs : 0;
}

std::vector<Placement> CapsaTable::placements() const
{
    std::vector<Placement> all;
    for (Seat seat = 0; seat < m_view.config.seats; ++seat) {
        if (seat != shown().nearSeat)
            std::ranges::copy(seating().hand(seat, handOf(seat), {matBox().center(), 0.6}),
                              std::back_inserter(all));
    }
    addTrick(all);
    addNearHand(all);
    return all;
}

/// While a card is dragged along the hand, the other cards open a gap where it would land.
void CapsaTable::addNearHand(std::vector<Placement>& all) const
{
    const Seat seat = shown().nearSeat;
    const std::vector<PlayingCard> hand = handOf(seat);
    std::optional<DraggedCard> dragged = draggedCard();
    if (dragged && (!isHandAlwaysFree() || dragged->now.y() < handTop()))
        dragged.reset();
    const std::vector<PlayingCard> spread = dragged ? orderAfter(*dragged).of(nearHand()) : hand;
    for (Placement placement : seating().hand(seat, spread, {matBox().center(), 0.6})) {
        if (dragged) {
            const auto index =
                static_cast<int>(std::ranges::find(hand, placement.card) - hand.begin());
            placement.inHand = index;
            if (index == dragged->index)
                placement.pose = seating().inHand(seat, index, sizeOf(nearHand()));
        }
        if (isHandAlwaysFree())
            mark(placement);
        all.push_back(placement);
    }
}

void CapsaTable::mark(Placement& placement) const
{
    const Cards card = only(placement.card);
    const auto containsCard = [card](const Combination& play) { return holds(play.cards, card); };
    placement.isSelected = holds(m_picked, card);
    placement.isShaded =
        mayPlay() && !placement.isSelected && std::ranges::none_of(m_plays, containsCard);
    placement.pose.centre.ry() -= placement.isSelected ? pickedLift : 0;
    if (placement.inHand == m_cursor)
        placement.glow = theme().focus;
}

/// Plays that have been beaten are dimmed. A finished trick stays until the next one starts.
void CapsaTable::addTrick(std::vector<Placement>& all) const
{
    for (const LaidPlay& laid : m_trick) {
        const std::vector<PlayingCard> cards = listOf(laid.play.combination.cards);
        for (std::size_t index = 0; index < cards.size(); ++index)
            all.push_back({.card = cards[index],
                           .pose = laid.poses[index],
                           .origin = seating().inHand(laid.play.seat, 0, 1),
                           .isShaded = &laid != &m_trick.back() || trickJustWon() != nullptr});
    }
}

void CapsaTable::paintUnder(QPainter& painter) const
{
    paintMat(painter, matBox(), m_view.config);
    for (const LaidPlay& laid : m_trick)
        paintPlayLabel(painter, laid.label, laid.play.seat);
    for (Seat seat = 0; seat < m_view.config.seats; ++seat) {
        paintSeatPlate(painter, seating().plate(seat),
                       {.seat = seat,
                        .name = translated(seatName(seat)),
                        .player = shown().players.value(seat),
                        .figure = QString::number(m_view.cardsOf(seat)),
                        .isToMove = !m_view.isDealOver() && seat == m_view.toMove,
                        .portrait = shown().portraits.value(seat)});
    }
    if (const QRectF sheet = sheetBox(); !sheet.isEmpty())
        paintScoreSheet(painter, sheet.topLeft(), m_view);
    if (m_view.isDealOver() && !m_view.sheet.empty())
        paintWrappedText(painter, toolsBox().adjusted(0, 0, 0, 6),
                         translated(scoringInWords(m_view)), tableFont(16), theme().feltInk,
                         Qt::AlignCenter);
}

void CapsaTable::paintOver(QPainter& painter) const
{
    for (Seat seat = 0; seat < m_view.config.seats; ++seat) {
        const QPointF place = seat == shown().nearSeat
                                  ? seating().plate(seat).center() - QPointF(0, 50)
                                  : seating().inHand(seat, 0, 1).centre + QPointF(0, 20);
        const bool isUrgent = m_view.cardsOf(seat) <= 1;
        if (const Text status = statusOf(seat); !status.isEmpty())
            paintBadge(painter, place, translated(status), isUrgent ? theme().focus : QColor(),
                       seating().plate(seat).width());
    }

    const QRectF mat = matBox();
    const QPointF foot(mat.center().x(), mat.bottom());
    const double width = 2 * (area().right() - foot.x() - 8);
    if (const Text words = verdict(); !words.isEmpty())
        paintBadge(painter, foot, translated(words),
                   isPlayable(m_picked) ? theme().best : theme().danger, width);
    else
        paintBadge(painter, foot, translated(middleInWords()),
                   m_view.task() == Task::Answer ? theme().seatInk(m_view.owner) : QColor(), width);
}

Text CapsaTable::middleInWords() const
{
    if (const TrickWon* won = trickJustWon())
        return CapsaRules::describe(*won);
    if (m_view.isDealOver())
        return (m_view.config.deals == 1 ? Text("%1 wins")
                                         : Text("%1 wins deal %2. Total scores decide the match."))
            .arg(seatName(m_view.finished[0]))
            .arg(m_view.dealNumber());
    if (m_view.task() == Task::Answer)
        return Text("To beat: %1, played by %2")
            .arg(kindTitle(m_view.toBeat.kind))
            .arg(seatName(m_view.owner));
    if (isFreshDeal() && !m_view.isOpening)
        return CapsaRules::describe(m_events.front());
    return (m_view.isOpening ? Text("%1 has the lowest card and plays first")
                             : Text("%1 starts a new trick"))
        .arg(seatName(m_view.toMove));
}

Text CapsaTable::statusOf(Seat seat) const
{
    const auto place = std::ranges::find(m_view.finished, seat) - m_view.finished.begin();
    const bool isRanked =
        place < std::ssize(m_view.finished) || (m_view.config.playOn && m_view.isDealOver());
    if (isRanked)
        return std::array{Text("First"), Text("Second"), Text("Third"), Text("Fourth")}.at(place);
    if (m_view.isDealOver())
        return {};
    const Passed* last = m_events.empty() ? nullptr : std::get_if<Passed>(&m_events.front());
    if (m_view.passed[seat] || (last && last->seat == seat))
        return Text("Passed");
    return m_view.cardsOf(seat) == 1 ? Text("Last card") : Text();
}

} // namespace glasstable::ui
