#include "ui/tables/bang/seat_panel.h"

#include "core/bang/rules.h"
#include "ui/cards/seating.h"
#include "ui/tables/bang/bang_art.h"
#include "ui/tables/bang/short_help.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {
namespace {

using namespace bang;

/// A panel does not grow with the text size, so each line grows only until it fills its row.
QFont fontForRow(const QRectF& row, int pixels, QFont::Weight weight = QFont::Normal)
{
    QFont font = tableFont(pixels, weight);
    font.setPixelSize(std::clamp(static_cast<int>(row.height() * 0.82), pixels,
                                 std::max(font.pixelSize(), pixels)));
    return font;
}

/// Returns the words and the colour of a seat's tag. Most seats have no words.
std::pair<Text, QColor> seatTagOf(const View& view, Seat seat)
{
    if (view.isOver())
        return {Ended::of(view).winners.contains(seat) ? Text("Winner") : Text(), cardGold};
    if (seat == view.turn)
        return {Text("Turn"), cardGold};
    if (const Frame& asked = view.prompt(); seat == asked.seat)
        return {asked.task == Task::Dying ? Text("Dying") : Text("Responding"), shotOrange};
    return {};
}

/// Paints the seat's tag at the right of the row, and returns the width that it takes.
double paintSeatTag(QPainter& painter, const QRectF& row, const View& view, Seat seat)
{
    const auto [words, colour] = seatTagOf(view, seat);
    if (words.isEmpty())
        return 0;
    const QString label = translated(words);
    const QFont font = fontForRow(row.adjusted(0, 2, 0, -2), 12, QFont::Bold);
    const double width =
        std::min(QFontMetricsF(font).horizontalAdvance(label) + 12, row.width() * 0.5);
    const QRectF pill(row.right() - width + 2, row.top() + 2, width, row.height() - 2);
    paintRounded(painter, pill, pill.height() / 2, colour, QPen(cardInk, 1));
    paintText(painter, pill.adjusted(4, 0, -4, 0), label, font, cardInk);
    return width;
}

void paintPlayer(QPainter& painter, const QRectF& header, const TableScene& scene, Seat seat,
                 bool isOut)
{
    const QColor background =
        blend(Theme::seat(seat).darker(112), QColor(0x40, 0x46, 0x4e), isOut ? 0.6 : 0);
    paintRounded(painter, header, 10, background);
    painter.fillRect(header.adjusted(0, header.height() / 2, 0, 0), background);
    QRectF words = header.adjusted(8, 1, -6, -1);
    if (const QString portrait = scene.portraits.value(seat); !portrait.isEmpty()) {
        const double size = header.height() - 6;
        paintCachedArt(painter, portrait, {header.left() + 4, header.top() + 3, size, size}, 7);
        words.setLeft(header.left() + size + 10);
    }
    const QRectF top(words.topLeft(), QSizeF(words.width(), words.height() * 0.58));
    paintSeatMark(painter, seat, boxAround({top.left() + 6, top.center().y()}, 13, 13), Qt::white);
    const double tagWidth = paintSeatTag(painter, top, scene.view->as<View>(), seat);
    paintText(painter, top.adjusted(17, 0, -tagWidth, 0), translated(seatName(seat)),
              fontForRow(top, 16, QFont::Bold), Qt::white, Qt::AlignLeft);
    const QRectF bottom = words.adjusted(0, top.height(), 0, 0);
    paintText(painter, bottom,
              QFontMetricsF(fontOf(10))
                  .elidedText(scene.players.value(seat), Qt::ElideRight, words.width()),
              fontForRow(bottom, 11), Qt::white, Qt::AlignLeft);
}

void paintRoleOrGuess(QPainter& painter, const QRectF& box, Role role, Role guess)
{
    const bool isKnown = role != Role::Unknown;
    const double size = box.height() - 16;
    const QRectF badge = boxAround({box.center().x(), box.top() + size / 2 + 1}, size, size);
    Text label = isKnown ? infoOf(role).title : Text("Role?");
    if (isKnown) {
        paintRoleBadge(painter, role, badge);
    } else {
        paintRounded(painter, badge, size / 2, Qt::NoBrush, QPen(theme().muted, 1.2, Qt::DashLine));
        paintRoleBadge(painter, guess, badge.adjusted(3, 3, -3, -3));
        if (guess != Role::Unknown)
            label = Text("%1?").arg(infoOf(guess).title);
    }
    const QRectF line = box.adjusted(0, size + 1, 0, 0);
    paintText(painter, line, translated(label),
              fontForRow(line, 11, isKnown ? QFont::Bold : QFont::Normal), theme().text);
}

void paintRowLabel(QPainter& painter, const QRectF& row, const Text& words)
{
    paintText(painter, {row.topLeft(), QSizeF(PanelLayout::labelWidth - 4, row.height())},
              translated(words), fontForRow(row, 12), theme().muted, Qt::AlignLeft);
}

void paintCharacter(QPainter& painter, const PanelLayout& layout, const View& view, Seat seat,
                    Seat near)
{
    const SeatState& own = view.seats[seat];
    paintPortrait(painter, own.character, layout.portrait());
    paintText(painter, layout.title(), translated(infoOf(own.character).title),
              fontForRow(layout.title(), 14, QFont::DemiBold), theme().text, Qt::AlignLeft);
    const QRectF lives = layout.lives();
    const double width = lives.height() * 0.4;
    for (int life = 0; life < own.maxLife(); ++life)
        paintBangArt(painter, life < own.life ? "life" : "life-lost",
                     {lives.left() + life * (width + 2), lives.top(), width, lives.height()});
    paintWrappedText(painter, layout.ability(), translated(briefHelp(own.character)), tableFont(12),
                     theme().muted, Qt::AlignLeft | Qt::AlignVCenter);
    paintRowLabel(painter, layout.playRow(), Text("Reach %1").arg(own.reach()));
    paintRowLabel(painter, seat == near ? layout.distance() : layout.handRow(),
                  Text("Hand %1").arg(own.hand.size));
    if (seat != near && view.isIn(near) && !view.isOver()) {
        const bool isInReach = view.canReach(near, seat);
        paintText(painter, layout.distance(),
                  translated(Text("Distance %1").arg(view.distance(near, seat))),
                  fontForRow(layout.distance(), 12, isInReach ? QFont::Bold : QFont::Normal),
                  isInReach ? theme().text : theme().muted, Qt::AlignLeft);
    }
}

void paintEpitaph(QPainter& painter, const PanelLayout& layout, const SeatState& own)
{
    const QRectF grave = layout.grave();
    const QRectF box(grave.topRight(), QPointF(layout.box.right() - 6, grave.bottom()));
    const auto line = [&box](double y) {
        return boxAround(box.center() + QPointF(0, y), box.width(), 20);
    };
    paintRoleBadge(painter, own.role, boxAround(box.center() - QPointF(0, 22), 44, 44));
    paintText(painter, line(13), translated(infoOf(own.role).title), tableFont(16, QFont::Bold),
              theme().text);
    paintText(painter, line(33), translated(infoOf(own.character).title), tableFont(12),
              theme().muted);
}

/// Returns the seats that `seat` has attacked, clockwise from it.
std::vector<Seat> victimsOf(const View& view, const Chronicle& chronicle, Seat seat)
{
    std::vector<Seat> victims;
    for (int step = 1; step < view.seatCount(); ++step) {
        if (const Seat other = (seat + step) % view.seatCount(); chronicle.attacks(seat, other) > 0)
            victims.push_back(other);
    }
    return victims;
}

QFont victimFont()
{
    return fontOf(12, QFont::DemiBold);
}

double victimTagWidth(const QString& words)
{
    return QFontMetricsF(victimFont()).horizontalAdvance(words) + 9;
}

/// If the row is crowded, a picture of a BANG! takes the place of its label.
void paintVictims(QPainter& painter, const QRectF& row, const View& view,
                  const Chronicle& chronicle, Seat seat)
{
    double x = PanelLayout::labelWidth;
    auto tags = victimTags(view, chronicle, seat, row.width() - x);
    if (tags.empty())
        return;
    if (tags.back().first == nobody) {
        const QRectF icon(row.topLeft(), QSizeF(row.height(), row.height()));
        paintRounded(painter, icon, 5, cardPaper);
        paintPictogram(painter, Kind::Bang, icon.adjusted(1, 1, -1, -1));
        x = icon.width() + 3;
        tags = victimTags(view, chronicle, seat, row.width() - x + 4);
    } else {
        paintRowLabel(painter, row, Text("Attacked"));
    }
    for (const auto& [victim, words] : tags) {
        const QRectF tag(row.left() + x, row.top(), victimTagWidth(words) - 2, row.height());
        if (victim != nobody)
            paintRounded(painter, tag, 5, Theme::seat(victim).darker(112));
        paintText(painter, tag, words, victimFont(),
                  victim == nobody ? theme().text : QColor(Qt::white));
        x += tag.width() + 2;
    }
}

Text cardsAsList(CardSet cards)
{
    std::vector<Text> titles;
    for (const Card card : cards)
        titles.push_back(infoOf(card.kind()).title);
    return Text::list(titles);
}

} // namespace

void paintSeatPanel(QPainter& painter, const TableScene& scene, const PanelLayout& layout,
                    const Chronicle& chronicle, Seat seat, Role guess)
{
    const View& view = scene.view->as<View>();
    const SeatState& own = view.seats[seat];
    paintRounded(painter, layout.box, 10, withAlpha(theme().panel, own.isOut ? 0.7 : 0.96));
    paintPlayer(painter, layout.header(), scene, seat, own.isOut);
    if (own.isOut) {
        paintEpitaph(painter, layout, own);
    } else {
        paintCharacter(painter, layout, view, seat, scene.nearSeat);
        paintRoleOrGuess(painter, layout.badge(), own.role, guess);
    }
    if (seat != scene.nearSeat || own.role == Role::Unknown) {
        paintVictims(painter, layout.attackRow(), view, chronicle, seat);
        return;
    }
    paintRounded(painter, layout.goal(), 7, theme().noticeGround);
    paintWrappedText(painter, layout.goal().adjusted(4, 0, -4, 0),
                     translated(infoOf(own.role).goal), tableFont(12, QFont::DemiBold),
                     theme().text, Qt::AlignCenter);
}

void paintGrave(QPainter& painter, const PanelLayout& layout, Character character, double share)
{
    const PainterScope scope(painter);
    painter.setOpacity(share);
    paintBangArt(painter, "tombstone", layout.grave().translated(0, -60 * (1 - share)));
    if (share >= 1)
        return;
    const QRectF portrait = layout.portrait();
    painter.setOpacity(1 - share);
    painter.translate(portrait.center() + QPointF(0, 70 * share));
    painter.rotate(-90 * share);
    paintPortrait(painter, character, portrait.translated(-portrait.center()));
}

std::vector<std::pair<Seat, QString>> victimTags(const View& view, const Chronicle& chronicle,
                                                 Seat seat, double width)
{
    constexpr double maxVictimWidth = 80;
    std::vector<Seat> victims = victimsOf(view, chronicle, seat);
    std::ranges::sort(victims, std::greater(), [&](Seat victim) {
        return std::tuple(victim == view.sheriff(), chronicle.attacks(seat, victim), -victim);
    });
    const auto more = [](std::size_t count) { return QString("+%1").arg(count); };
    std::vector<std::pair<Seat, QString>> tags;
    for (const Seat victim : victims) {
        const int count = chronicle.attacks(seat, victim);
        const QString words =
            QFontMetricsF(victimFont())
                .elidedText(translated(seatName(victim)), Qt::ElideRight, maxVictimWidth)
            + (count > 1 ? QString(" ×%1").arg(count) : QString());
        const std::size_t rest = victims.size() - tags.size() - 1;
        width -= victimTagWidth(words);
        if (width < (rest > 0 ? victimTagWidth(more(rest)) : 0)) {
            tags.emplace_back(nobody, more(rest + 1));
            break;
        }
        tags.emplace_back(victim, words);
    }
    return tags;
}

Text victimsInWords(const View& view, const Chronicle& chronicle, Seat seat)
{
    std::vector<Text> victims;
    for (const Seat victim : victimsOf(view, chronicle, seat)) {
        const Text tally = Text("%1 ×%2").arg(seatName(victim));
        victims.push_back(tally.arg(chronicle.attacks(seat, victim)));
    }
    return victims.empty() ? Text() : Text("Attacked: %1.").arg(Text::list(victims));
}

Text seatInWords(const View& view, const Chronicle& chronicle, Seat seat, Role guess)
{
    const SeatState& own = view.seats[seat];
    const CharacterInfo& character = infoOf(own.character);
    Text role = guess == Role::Unknown ? Text() : Text("Your guess: %1.").arg(infoOf(guess).title);
    if (own.role != Role::Unknown)
        role = Text("Role: %1.").arg(infoOf(own.role).title);
    const Text standing =
        own.isOut ? Text("%1 (%2) is out.") : Text("%1 (%2) has %3 of %4 lives, and a hand of %5.");
    return Text::sentences(
        {standing.arg(seatName(seat))
             .arg(character.title)
             .arg(std::max(own.life, 0))
             .arg(own.maxLife())
             .arg(own.hand.size),
         role, own.isOut ? Text() : character.ability,
         own.table.empty() ? Text() : Text("In play: %1.").arg(cardsAsList(own.table)),
         victimsInWords(view, chronicle, seat)});
}

} // namespace glasstable::ui
