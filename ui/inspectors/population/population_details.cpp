#include "ui/inspectors/population/population_details.h"

#include "ui/cards/playing_card_art.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {
namespace {

constexpr double moveGap = 13;
/// A whole hand fits a shelf when its cards are squeezed this much.
constexpr double minSqueeze = 0.75;

void paintShelf(QPainter& painter, QRectF room, const PopulationTrace::Shelf& shelf,
                std::string& toHighlight)
{
    const PainterScope scope(painter);
    painter.setOpacity(shelf.leftOut.isEmpty() ? 1 : 0.45);
    double wanted = 0;
    for (const MoveName& move : shelf.moves)
        wanted += moveWidth(move, room.height()) + moveGap;
    const bool overflows = wanted * minSqueeze > room.width();
    const double squeeze = overflows ? 1 : std::min(1.0, room.width() / wanted);

    auto left = std::ssize(shelf.moves);
    // Where they do not all fit, the chosen move comes first.
    std::vector<MoveName> moves = shelf.moves;
    if (overflows)
        std::ranges::stable_partition(
            moves, [&](const MoveName& move) { return move.notation == toHighlight; });
    for (const MoveName& move : moves) {
        const QRectF box(room.topLeft(),
                         QSizeF(moveWidth(move, room.height()) * squeeze, room.height()));
        if (overflows && box.right() > room.right() - scaled(56)) {
            paintText(painter, room, translated(Text("+%1 more").arg(left)), fontOf(scaled(12)),
                      theme().muted, Qt::AlignLeft);
            return;
        }
        if (move.notation == toHighlight) {
            paintRounded(painter, box.adjusted(-2.5, -2.5, 2.5, 2.5), 5, theme().best);
            toHighlight.clear();
        }
        paintMove(painter, box, move, theme().text);
        room.setLeft(box.right() + moveGap * squeeze);
        --left;
    }
}

int shelfHeight()
{
    return scaled(29);
}

std::vector<PopulationTrace::Shelf> distinctShelves(const PopulationTrace& trace)
{
    std::vector<PopulationTrace::Shelf> shelves = trace.shelves;
    const auto repeats = std::ranges::unique(shelves, [](const auto& above, const auto& below) {
        return above.leftOut.isEmpty() == below.leftOut.isEmpty()
               && std::ranges::equal(above.moves, below.moves, {}, &MoveName::notation,
                                     &MoveName::notation);
    });
    shelves.erase(repeats.begin(), repeats.end());
    return shelves;
}

} // namespace

int shelvesHeight(const PopulationTrace& trace)
{
    return shelfHeight() * static_cast<int>(distinctShelves(trace).size());
}

void paintShelves(QPainter& painter, const QRectF& box, const PopulationTrace& trace)
{
    const QFont font = fontOf(scaled(12), QFont::DemiBold);
    const std::vector<PopulationTrace::Shelf> shelves = distinctShelves(trace);
    double titleWidth = 0;
    for (const PopulationTrace::Shelf& shelf : shelves)
        titleWidth =
            std::max(titleWidth, QFontMetricsF(font).horizontalAdvance(translated(shelf.title)));
    titleWidth = std::min(titleWidth, box.width() * 0.4);

    std::string toHighlight = trace.chosen.notation;
    QRectF line(box.topLeft(), QSizeF(box.width(), shelfHeight()));
    for (const PopulationTrace::Shelf& shelf : shelves) {
        paintText(painter, QRectF(line.topLeft(), QSizeF(titleWidth + 1, line.height())),
                  translated(shelf.title), font,
                  shelf.leftOut.isEmpty() ? theme().text : theme().muted, Qt::AlignLeft);
        paintShelf(painter, line.adjusted(titleWidth + 12, 2.5, 0, -2.5), shelf, toHighlight);
        line.translate(0, line.height());
    }
}

void paintFamilies(QPainter& painter, const QRectF& box, const PopulationTrace& trace, int snapshot)
{
    const std::set<int> present = trace.familiesPresent(snapshot);
    const QFont font = fontOf(scaled(11));
    if (trace.backdrop) {
        paintText(painter, box, translated(trace.encoding), font, theme().muted, Qt::AlignLeft);
        return;
    }
    if (present.size() == 1 && trace.columns.front().cards.empty()) {
        paintText(painter, box, translated("Each combination has its own colour."), font,
                  theme().muted, Qt::AlignLeft);
        return;
    }
    const auto widthOf = [&](int family) {
        return box.height() + 12
               + QFontMetricsF(font).horizontalAdvance(translated(trace.families[family].name));
    };
    double wanted = 0;
    for (const int family : present)
        wanted += widthOf(family);

    double x = box.left() + 2;
    for (const int family : present) {
        const QRectF entry(x, box.top(), widthOf(family) * std::min(1.0, box.width() / wanted),
                           box.height());
        const QRectF swatch(x, box.top() + 1, box.height(), box.height() - 2);
        paintRounded(painter, swatch, 3, Theme::family(trace.colourOf(family)));
        paintText(painter, swatch, translated(trace.families[family].letter),
                  fontOf(scaled(11), QFont::DemiBold), cardInk);
        paintText(painter, entry.adjusted(box.height() + 3, 0, -3, 0),
                  translated(trace.families[family].name), font, theme().muted, Qt::AlignLeft);
        x = entry.right();
    }
}

std::vector<LineChart::Line> chartLines(const PopulationTrace& trace, int snapshot)
{
    std::vector<LineChart::Line> lines{
        {translated("Best"), [] { return theme().best; }, Qt::SolidLine, {}},
        {translated("Mean"), [] { return theme().text; }, Qt::DashLine, {}},
        {translated("Diversity %"), [] { return theme().cut; }, Qt::DotLine, {}, true}};
    const int generation = trace.snapshots[snapshot].generation;
    std::vector<PopulationTrace::Statistics> ended = trace.statistics();
    ended.resize(generation + (trace.endOf(generation) == snapshot ? 1 : 0));
    for (const auto& [best, mean, diversity] : ended) {
        lines[0].values.push_back(best);
        lines[1].values.push_back(mean);
        lines[2].values.push_back(diversity);
    }
    for (const PopulationTrace::Baseline& baseline : trace.baselines) {
        const bool isFirst = &baseline == &trace.baselines.front();
        lines.push_back({translated(baseline.title),
                         [isFirst] { return theme().seatInk(isFirst ? 0 : 1); },
                         isFirst ? Qt::DashDotLine : Qt::DashDotDotLine,
                         {baseline.best.begin(), baseline.best.begin() + std::ssize(ended)}});
    }
    return lines;
}

} // namespace glasstable::ui
