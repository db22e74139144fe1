#include "ui/tables/bang/incident_strips.h"

#include "core/bang/rules.h"
#include "ui/cards/seating.h"
#include "ui/tables/bang/bang_art.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {
namespace {

using namespace bang;

constexpr double stripGap = 3;
constexpr double stripPadding = 2;
constexpr double maxNameWidth = 100;

QFont stripFont()
{
    // The box does not grow with the text size, so larger strips would leave attacks out.
    return fontOf(std::min(tableFont(13).pixelSize(), 14), QFont::DemiBold);
}

double stripHeight()
{
    return stripFont().pixelSize() + 8;
}

bool isRepeatOf(const Incident& next, const Incident& first)
{
    return next.actor == first.actor && next.target == first.target && next.symbol == first.symbol
           && next.isTurnLost == first.isTurnLost;
}

/// Returns the result of an incident that did not change anyone's lives.
Text resultWithoutWounds(const Incident& incident)
{
    if (incident.type == Incident::Type::Elimination)
        return Text("Eliminated");
    if (incident.isTurnLost)
        return Text("Turn lost");
    return incident.isDodged() && incident.lifeChanges.empty() ? Text("Dodged") : Text();
}

} // namespace

IncidentStrips::IncidentStrips(std::span<const Incident* const> incidents, double width)
    : m_width(width)
{
    for (std::size_t index = 0; index < incidents.size();) {
        Incident merged = *incidents[index++];
        int times = 1;
        for (; index < incidents.size() && isRepeatOf(*incidents[index], merged); ++index) {
            ++times;
            merged.dodgesNeeded = incidents[index]->dodgesNeeded;
            for (const auto& [seat, change] : incidents[index]->lifeChanges)
                merged.changeLife(seat, change);
        }
        add(merged, times);
    }
}

std::vector<IncidentStrips::Piece> IncidentStrips::piecesOf(const Incident& incident, int times)
{
    using enum Piece::Type;
    const QFontMetricsF metrics(stripFont());
    std::vector<Piece> pieces;
    const auto write = [&](Piece::Type type, const QString& text, Seat seat = nobody) {
        const QString shown =
            type == Name ? metrics.elidedText(text, Qt::ElideRight, maxNameWidth) : text;
        pieces.push_back({type, shown, seat, metrics.horizontalAdvance(shown) + 7});
    };
    Seat named = incident.subject();
    write(Name, translated(seatName(named)), named);
    pieces.push_back({Symbol, {}, nobody, stripHeight()});
    if (times > 1)
        write(Note, QString("×%1").arg(times));
    const auto turnTo = [&](Seat seat) {
        if (std::exchange(named, seat) == seat)
            return;
        if (std::ranges::count(pieces, Name, &Piece::type) == 1)
            write(Note, "→");
        write(Name, translated(seatName(seat)), seat);
    };
    if (incident.target != nobody)
        turnTo(incident.target);
    for (const auto& [seat, change] : incident.lifeChanges) {
        turnTo(seat);
        write(change < 0 ? Loss : Gain, translated(Number::withSign(change)));
    }
    if (const Text result = resultWithoutWounds(incident); !result.isEmpty())
        write(Note, translated(result));
    return pieces;
}

/// A strip that is wider than the box continues on the next line, from a name.
void IncidentStrips::add(const Incident& incident, int times)
{
    const std::vector<Piece> pieces = piecesOf(incident, times);
    const Strip blank{incident, {}, {0, 0, 2 * stripPadding, stripHeight()}};
    Strip strip = blank;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const bool canBreak =
            index > 0 && index + 1 < pieces.size() && pieces[index].type == Piece::Type::Name;
        if (canBreak && strip.box.width() + pieces[index].width + pieces[index + 1].width > m_width)
            place(std::exchange(strip, blank));
        strip.pieces.push_back(pieces[index]);
        strip.box.setWidth(strip.box.width() + pieces[index].width);
    }
    place(std::move(strip));
}

void IncidentStrips::place(Strip strip)
{
    if (!m_strips.empty()) {
        const QRectF last = m_strips.back().box;
        strip.box.moveTopLeft({last.right() + 2 * stripGap, last.top()});
        if (strip.box.right() > m_width)
            strip.box.moveTopLeft({0, last.bottom() + stripGap});
    }
    m_strips.push_back(std::move(strip));
}

void IncidentStrips::paintPiece(QPainter& painter, const QRectF& box, const Piece& piece,
                                const Incident& incident)
{
    using enum Piece::Type;
    if (piece.type == Symbol) {
        paintIncidentSymbol(painter, box.adjusted(1, 1, -1, -1), incident);
        return;
    }
    const QRectF plate = box.adjusted(0.5, 2, -0.5, -2);
    if (piece.type == Name)
        paintRounded(painter, plate, 4, Theme::seat(piece.seat).darker(112));
    else if (piece.type != Note)
        paintRounded(painter, plate, plate.height() / 2, piece.type == Loss ? woundRed : healGreen);
    paintText(painter, box, piece.text, stripFont(), Qt::white);
}

void IncidentStrips::paint(QPainter& painter, QPointF corner, Seat near) const
{
    for (const Strip& strip : m_strips) {
        const QRectF box = strip.box.translated(corner);
        const bool isMarked = strip.incident.affects(near);
        paintRounded(painter, box, 6, blend(cardInk, woundRed, isMarked ? 0.35 : 0),
                     isMarked ? QPen(cardPaper, 1.5) : QPen(withAlpha(cardPaper, 0.25), 1));
        double x = box.left() + stripPadding;
        for (const Piece& piece : strip.pieces) {
            paintPiece(painter, {x, box.top(), piece.width, box.height()}, piece, strip.incident);
            x += piece.width;
        }
    }
}

QStringList IncidentStrips::words() const
{
    QStringList all;
    for (const Strip& strip : m_strips) {
        QStringList texts;
        for (const Piece& piece : strip.pieces)
            texts << piece.text;
        all << texts.join(' ').simplified();
    }
    return all;
}

void paintIncidentSymbol(QPainter& painter, const QRectF& box, const Incident& incident)
{
    if (const auto* kind = std::get_if<Kind>(&incident.symbol)) {
        paintRounded(painter, box, 5, cardPaper);
        paintPictogram(painter, *kind, box.adjusted(1, 1, -1, -1));
    } else if (const auto* role = std::get_if<Role>(&incident.symbol)) {
        paintRoleBadge(painter, *role, box);
    } else {
        paintPortrait(painter, std::get<Character>(incident.symbol), box);
    }
}

} // namespace glasstable::ui
