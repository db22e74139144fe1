#include "ui/tables/bang/bang_layout.h"

#include "ui/cards/playing_card_art.h"
#include "ui/theme/art.h"

namespace glasstable::ui {
namespace {

using namespace bang;

constexpr double gap = 6;
constexpr double minPanelHeight = 198;
constexpr double minWidthForLog = 1080;
constexpr double pilesWidth = 74;

/// Returns the columns and rows of the far seats, clockwise from the near seat.
std::vector<std::pair<double, int>> farCells(int seatCount)
{
    switch (seatCount) {
    case 4:
        return {{0, 0}, {0.5, 0}, {1, 0}};
    case 5:
        return {{0, 1}, {0, 0}, {1, 0}, {1, 1}};
    case 6:
        return {{0, 1}, {0, 0}, {0.5, 0}, {1, 0}, {1, 1}};
    default:
        return {{0, 1}, {0, 0}, {1.0 / 3, 0}, {2.0 / 3, 0}, {1, 0}, {1, 1}};
    }
}

/// Lists a hand with its known cards last, so that they lie on top.
std::vector<Card> cardsOf(const Hand& hand)
{
    std::vector<Card> cards(hand.unknownCount());
    for (const Card card : hand.known)
        cards.push_back(card);
    return cards;
}

void addChips(Spot::Type type, Seat seat, const Hand& hand, const QRectF& row,
              std::vector<Spot>& all)
{
    const std::vector<Card> cards = cardsOf(hand);
    const double width = type == Spot::Type::InPlay ? row.height() : row.height() * 0.78;
    const auto pitchOf = [width](Card card) { return card.isKnown() ? width + 2 : width * 0.6; };
    double wanted = 0;
    for (std::size_t index = 1; index < cards.size(); ++index)
        wanted += pitchOf(cards[index - 1]);
    const double room = row.width() - PanelLayout::labelWidth - width;
    const double squeeze = std::min(1.0, room / std::max(wanted, 1.0));
    double x = row.left() + PanelLayout::labelWidth;
    for (const Card card : cards) {
        all.push_back({type, seat, card, {x, row.top(), width, row.height()}});
        x += pitchOf(card) * squeeze;
    }
}

} // namespace

QRectF PanelLayout::row(double top, double height) const
{
    const double stretch = box.height() / minPanelHeight;
    return {box.left() + 6, box.top() + top * stretch, box.width() - 12, height * stretch};
}

QRectF PanelLayout::header() const
{
    return row(0, 35).adjusted(-6, 0, 6, 0);
}

QRectF PanelLayout::portrait() const
{
    const QRectF band = row(39, 48);
    const double size = std::min(band.height(), labelWidth - 5);
    return boxAround({band.left() + size / 2, band.center().y()}, size, size);
}

QRectF PanelLayout::title() const
{
    return row(36, 18).adjusted(labelWidth, 0, 0, 0);
}

QRectF PanelLayout::lives() const
{
    return row(54, 21).adjusted(labelWidth, 0, -badge().width(), 0);
}

QRectF PanelLayout::distance() const
{
    return row(75, 15).adjusted(labelWidth, 0, -badge().width(), 0);
}

QRectF PanelLayout::badge() const
{
    const QRectF band = row(52, 41);
    return band.adjusted(band.width() * 0.72, 0, 2, 0);
}

QRectF PanelLayout::grave() const
{
    const QRectF band = row(42, 102);
    const double size = std::min(band.height(), band.width() * 0.48);
    return boxAround({band.left() + size / 2, band.center().y()}, size, size);
}

BangLayout::BangLayout(const View& view, Seat near, const QRectF& area)
    : m_view(view), m_near(near), m_table(area.adjusted(gap, gap, -gap, -gap))
{
    if (area.width() >= minWidthForLog) {
        m_sideLog = m_table.adjusted(m_table.width() * 0.75, 0, 0, 0);
        m_table.setRight(m_sideLog.left() - gap);
    }
    const double columns = view.seatCount() == 4 ? 3 : 4;
    m_panelSize = {std::min((m_table.width() + gap) / columns - gap, 300.0),
                   std::min((m_table.height() - 2 * gap) / 3, 240.0)};
}

QRectF BangLayout::cell(double column, int row) const
{
    const QSizeF slack = m_table.size() - m_panelSize;
    return {m_table.topLeft() + QPointF(slack.width() * column, slack.height() * row / 2),
            m_panelSize};
}

PanelLayout BangLayout::panel(Seat seat) const
{
    if (seat == m_near)
        return {cell(0, 2)};
    const int count = m_view.seatCount();
    const auto [column, row] = farCells(count).at((seat - m_near - 1 + count) % count);
    return {cell(column, row)};
}

QRectF BangLayout::street() const
{
    const double side = m_view.seatCount() == 4 ? 0 : m_panelSize.width() + gap;
    const double top = m_view.seatCount() == 5 ? 0 : m_panelSize.height() + gap;
    return m_table.adjusted(side, top, -side, -m_panelSize.height() - gap);
}

QRectF BangLayout::caption() const
{
    const QRectF box = street();
    const double height = std::clamp(box.height() * 0.17, 44.0, 70.0);
    return box.adjusted(4, box.height() - height - 4, -4, -4);
}

QRectF BangLayout::scenery() const
{
    return street().adjusted(6, 4, -6, -caption().height() - 6);
}

QRectF BangLayout::stage() const
{
    const QRectF box = scenery();
    if (!m_sideLog.isEmpty())
        return box;
    if (m_view.seatCount() == 4)
        return box.adjusted(0, 0, -box.width() / 2, 0);
    return {box.topLeft(), QSizeF(box.width(), std::max(box.height() * 0.48, 76.0))};
}

QRectF BangLayout::feed() const
{
    const QRectF box = scenery();
    return stage().width() < box.width() ? box.adjusted(stage().width(), 0, 0, 0)
                                         : box.adjusted(0, stage().height(), 0, 0);
}

QRectF BangLayout::hand() const
{
    const QRectF near = cell(0, 2);
    return {near.topRight() + QPointF(2 * gap, 0), m_table.bottomRight() - QPointF(pilesWidth, 0)};
}

Pose BangLayout::deck() const
{
    return {{m_table.right() - pilesWidth / 2 + 3, hand().top() + hand().height() / 4 - 8}, 0.42};
}

Pose BangLayout::discard() const
{
    return {deck().centre + QPointF(0, hand().height() / 2), deck().scale};
}

Pose BangLayout::onStage() const
{
    return {stage().center(), std::min((stage().height() - 4) / playingCardSize.height(), 1.1)};
}

Pose BangLayout::inHand(int index) const
{
    const QRectF room = hand();
    const int count = std::max(m_view.seats[m_near].hand.size, 1);
    // In a large hand, the cards shrink before they begin to overlap.
    const double largest = (room.height() - 14) / playingCardSize.height();
    const double scale =
        std::clamp(room.width() / count / (playingCardSize.width() + 4), 0.45, largest);
    const double width = playingCardSize.width() * scale;
    const double pitch = std::min(width + 8, (room.width() - width) / std::max(count - 1, 1));
    return {room.center() + QPointF((index - (count - 1) / 2.0) * pitch, 3), scale};
}

Pose BangLayout::onOffer(int index) const
{
    const QRectF room = scenery();
    const int count = m_view.offer.size;
    const QSizeF card = playingCardSize + QSizeF(10, 10);
    const auto scaleFor = [&](int rows) {
        const int columns = (count + rows - 1) / rows;
        return std::min(
            {room.width() / columns / card.width(), room.height() / rows / card.height(), 1.1});
    };
    const int rows = scaleFor(2) > scaleFor(1) ? 2 : 1;
    const int above = (count + rows - 1) / rows;
    const double column =
        index < above ? index - (above - 1) / 2.0 : index - (above + count - 1) / 2.0;
    const double row = (index < above ? 0 : 1) - (rows - 1) / 2.0;
    return {room.center() + QPointF(column * card.width(), row * card.height()) * scaleFor(rows),
            scaleFor(rows)};
}

Pose BangLayout::poseOf(Place place) const
{
    constexpr double chipScale = 0.2;
    switch (place.zone) {
    case Place::Zone::Deck:
        return deck();
    case Place::Zone::Discard:
        return discard();
    case Place::Zone::Offer:
        return {scenery().center(), deck().scale};
    case Place::Zone::Table:
        return {panel(place.seat).playRow().center(), chipScale};
    case Place::Zone::Hand:
        break;
    }
    return place.seat == m_near ? inHand(m_view.seats[m_near].hand.size / 2)
                                : Pose{panel(place.seat).handRow().center(), chipScale};
}

std::vector<Spot> BangLayout::spots() const
{
    using Type = Spot::Type;
    std::vector<Spot> all{{Type::Deck, nobody, {}, boxOf(deck())},
                          {Type::Discard, nobody,
                           m_view.discard.empty() ? Card() : m_view.discard.back(),
                           boxOf(discard())}};
    for (int step = 1; step <= m_view.seatCount(); ++step) {
        const Seat seat = (m_near + step) % m_view.seatCount();
        all.push_back({Type::Seat, seat, {}, panel(seat).box});
        addChips(Type::InPlay, seat, Hand::of(m_view.seats[seat].table), panel(seat).playRow(),
                 all);
        if (seat != m_near)
            addChips(Type::Shown, seat, m_view.seats[seat].hand, panel(seat).handRow(), all);
    }
    for (int index = 0; const Card card : cardsOf(m_view.offer))
        all.push_back({Type::Offered, nobody, card, boxOf(onOffer(index++))});
    for (int index = 0; const Card card : cardsOf(m_view.seats[m_near].hand))
        all.push_back({Type::Held, m_near, card, boxOf(inHand(index++))});
    return all;
}

QRectF BangLayout::boxOf(const Pose& pose)
{
    const QSizeF size = playingCardSize * pose.scale;
    return boxAround(pose.centre, size.width(), size.height());
}

} // namespace glasstable::ui
