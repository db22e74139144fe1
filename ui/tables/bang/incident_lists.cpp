#include "ui/tables/bang/incident_lists.h"

#include "ui/cards/seating.h"
#include "ui/tables/bang/bang_art.h"
#include "ui/tables/bang/incident_strips.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <ranges>

namespace glasstable::ui {
namespace {

using namespace bang;

using Incidents = std::vector<const Incident*>;

constexpr double headingHeight = 26;
constexpr double iconColumn = 46;
/// The list of the latest attacks uses sentences only if it has room for this many.
constexpr std::size_t minSentences = 3;
constexpr std::size_t maxLatest = 10;

/// The colours of a list, which may lie on a panel or on the dark street.
struct ListInk {
    QColor strong;
    QColor weak;
};

constexpr ListInk streetInk{cardPaper, QColor(0xd8, 0xcd, 0xc0)};

QFont fontOfRow(const Incident& incident, Seat near)
{
    const bool isGrave = incident.affects(near) || incident.type == Incident::Type::Elimination;
    return tableFont(14, isGrave ? QFont::Bold : QFont::Normal);
}

void paintIncident(QPainter& painter, const QRectF& row, const Incident& incident, Seat near,
                   const ListInk& ink)
{
    if (incident.affects(near))
        paintRounded(painter, row.adjusted(0, 0.5, 0, -0.5), 6, withAlpha(woundRed, 0.3));
    paintSeatMark(painter, incident.subject(),
                  boxAround({row.left() + 10, row.center().y()}, 13, 13),
                  Theme::seat(incident.subject()).lighter(118));
    paintIncidentSymbol(painter, boxAround({row.left() + 30, row.center().y()}, 20, 20), incident);
    paintWrappedText(painter, row.adjusted(iconColumn, 0, -4, 0), translated(incident.words()),
                     fontOfRow(incident, near), incident.isMajor() ? ink.strong : ink.weak,
                     Qt::AlignLeft | Qt::AlignVCenter);
}

double wrappedHeight(const Incident& incident, Seat near, double width)
{
    const QRectF room(0, 0, width - iconColumn - 4, 1000);
    return QFontMetricsF(fontOfRow(incident, near))
               .boundingRect(room, Qt::TextWordWrap, translated(incident.words()))
               .height()
           + 7;
}

/// Returns how many of the last incidents fit in the box as sentences.
std::size_t sentencesThatFit(const QRectF& box, const Incidents& incidents, Seat near)
{
    double room = box.height();
    std::size_t count = 0;
    for (const Incident* incident : incidents | std::views::reverse) {
        room -= wrappedHeight(*incident, near, box.width());
        if (room < 0)
            break;
        ++count;
    }
    return count;
}

void paintSentences(QPainter& painter, const QRectF& box,
                    std::span<const Incident* const> incidents, Seat near)
{
    std::vector<QRectF> rows;
    QRectF all(box.topLeft(), QSizeF(box.width(), 0));
    for (const Incident* incident : incidents) {
        rows.emplace_back(all.bottomLeft(),
                          QSizeF(box.width(), wrappedHeight(*incident, near, box.width())));
        all.setBottom(rows.back().bottom());
    }
    paintRounded(painter, all, 6, withAlpha(cardInk, 0.6));
    for (std::size_t index = 0; index < rows.size(); ++index)
        paintIncident(painter, rows[index], *incidents[index], near, streetInk);
}

/// Paints as many incidents as fit, up to `count`, and returns their number. `choose` returns a
/// given number of incidents.
std::size_t paintStrips(QPainter& painter, const QRectF& box, Seat near, std::size_t count,
                        const std::function<Incidents(std::size_t)>& choose)
{
    const auto stripsOf = [&](std::size_t some) {
        return IncidentStrips(choose(some), box.width());
    };
    std::size_t fitting = 0;
    while (fitting < count) {
        const std::size_t middle = (fitting + count + 1) / 2;
        if (stripsOf(middle).height() <= box.height())
            fitting = middle;
        else
            count = middle - 1;
    }
    stripsOf(fitting).paint(painter, box.topLeft(), near);
    return fitting;
}

} // namespace

Text recapTitle(const Chronicle& chronicle, Seat near)
{
    return chronicle.turnsOf(near) == 0 ? Text("Since the game began")
                                        : Text("Since your last turn");
}

void paintSideLog(QPainter& painter, const QRectF& box, const Chronicle& chronicle, Seat near,
                  int round)
{
    paintRounded(painter, box, 12, withAlpha(theme().panel, 0.96));
    const QRectF inner = box.adjusted(8, 6, -8, -6);
    const QRectF title(inner.left() + 4, inner.top(), inner.width() - 8, 30);
    paintText(painter, title.adjusted(0, 0, -84, 0), translated("What happened"),
              tableFont(17, QFont::Bold), theme().text, Qt::AlignLeft);
    paintText(painter, title, translated(Text("Round %1").arg(round)), tableFont(13), theme().muted,
              Qt::AlignRight);
    const std::span<const Incident> all = chronicle.incidents();
    double y = inner.top() + 32;
    if (all.empty()) {
        paintWrappedText(painter, inner.adjusted(4, 34, -4, 0),
                         translated("Attacks and other plays will be listed here."), tableFont(14),
                         theme().muted, Qt::AlignLeft | Qt::AlignTop);
    }
    // The rows are measured from the newest back, until the box is full.
    std::vector<double> heights;
    double room = inner.bottom() - y - headingHeight;
    for (const Incident& incident : all | std::views::reverse) {
        const double height = wrappedHeight(incident, near, inner.width());
        room -= height;
        if (room < 0)
            break;
        heights.push_back(height);
    }
    const std::size_t recent = chronicle.sinceTurnOf(near).size();
    for (std::size_t left = heights.size(); left > 0; --left) {
        if (left == std::min(recent, heights.size()) && chronicle.turnsOf(near) > 0) {
            const QRectF heading(inner.left(), y + 2, inner.width(), headingHeight - 4);
            paintRounded(painter, heading, 6, theme().noticeGround);
            paintText(painter, heading, translated(recapTitle(chronicle, near)),
                      tableFont(13, QFont::Bold), theme().text);
            y += headingHeight;
        }
        paintIncident(painter, {inner.left(), y, inner.width(), heights[left - 1]},
                      all[all.size() - left], near, {theme().text, theme().muted});
        y += heights[left - 1];
    }
}

void paintRecap(QPainter& painter, const QRectF& box, const Chronicle& chronicle, Seat near)
{
    const std::span<const Incident> recent = chronicle.sinceTurnOf(near);
    const QRectF list = box.adjusted(0, headingHeight, 0, 0);
    const auto highlights = [&](std::size_t count) { return highlightsOf(recent, near, count); };
    const auto major =
        static_cast<std::size_t>(std::ranges::count_if(recent, [near](const Incident& incident) {
            return incident.isMajor() || incident.affects(near);
        }));
    const auto fitAsSentences = [&](std::size_t count) {
        return sentencesThatFit(list, highlights(count), near) == count;
    };
    std::size_t shown = major;
    if (fitAsSentences(major)) {
        while (shown < recent.size() && fitAsSentences(shown + 1))
            ++shown;
        paintSentences(painter, list, highlights(shown), near);
    } else {
        shown = paintStrips(painter, list, near, major, highlights);
    }
    const QRectF heading(box.left() + 4, box.top(), box.width() - 8, headingHeight - 2);
    paintText(painter, heading.adjusted(0, 0, shown < major ? -heading.width() * 0.4 : 0, 0),
              translated(recapTitle(chronicle, near)), tableFont(16, QFont::Bold), cardGold,
              Qt::AlignLeft);
    if (shown < major) {
        paintText(painter, heading.adjusted(heading.width() * 0.62, 0, 0, 0),
                  translated(Text("%1 more in the log").arg(major - shown)), tableFont(12),
                  streetInk.weak, Qt::AlignRight);
    }
}

void paintLatestAttacks(QPainter& painter, const QRectF& box, const Chronicle& chronicle, Seat near)
{
    if (box.isEmpty())
        return;
    Incidents latest;
    for (const Incident& incident : chronicle.incidents() | std::views::reverse) {
        if (latest.size() == maxLatest)
            break;
        if (incident.isMajor())
            latest.insert(latest.begin(), &incident);
    }
    const auto last = [&latest](std::size_t count) {
        return Incidents(latest.end() - static_cast<std::ptrdiff_t>(count), latest.end());
    };
    const std::size_t fitting = sentencesThatFit(box, latest, near);
    if (fitting >= std::min(minSentences, latest.size()))
        paintSentences(painter, box, last(fitting), near);
    else
        paintStrips(painter, box, near, latest.size(), last);
}

} // namespace glasstable::ui
