#include "ui/tables/tolak/tolak_ui.h"

#include "core/tolak/rules.h"
#include "ui/inspectors/catalog/sketches.h"
#include "ui/tables/tolak/stage_art.h"
#include "ui/tables/tolak/story_page.h"
#include "ui/tables/tolak/tolak_table.h"
#include "ui/theme/art.h"

namespace glasstable::ui {
namespace {

constexpr QSizeF figureSize{250, 100};

QRectF slot(double x)
{
    return boxAround({x, 52}, 72, 60);
}

BoxLook openWith(tolak::Box box, tolak::Money value)
{
    return {box, 1, shortMoney(value, 0), value >= tolak::defaultBoard[tolak::boxCount / 2]};
}

void paintFigure(QPainter& painter, const QString& name)
{
    if (name == "open") {
        paintBox(painter, slot(42), openWith(2, 5'000));
        paintBox(painter, slot(125), openWith(11, 300'000'000));
        paintBox(painter, slot(208), {20});
    } else if (name == "call") {
        paintTelephone(painter, {125, 56}, 0.6);
        paintBox(painter, slot(40), {6});
        paintBox(painter, slot(210), openWith(25, 2'000'000'000));
    } else if (name == "end") {
        paintTelephone(painter, {70, 56}, 0);
        paintBox(painter, slot(180), openWith(6, 1'000'000));
    } else {
        paintGridSketch(painter, {{}, figureSize});
    }
}

void paintCover(QPainter& painter, const QRectF& box)
{
    const PainterScope scope(painter);
    zoomToFit(painter, box, {270, 110});
    painter.translate(-figureSize.width() / 2, -figureSize.height() / 2);
    paintFigure(painter, "call");
}

/// Compares the box with the offer that counted, which is what decides the game.
Text explainVerdict(const AnyEvent& event, const AnyView& seen)
{
    const auto* revealed = std::get_if<tolak::Revealed>(&event.as<tolak::Event>());
    if (!revealed || revealed->isWalkover)
        return {};
    const auto& view = seen.as<tolak::View>();
    const std::optional<tolak::Money> took = view.contestants.at(revealed->seat).took;
    const Text draw = Text("%1's box holds %2, exactly the offer, so the game is a draw.");
    const std::array accepted{
        Text("%1's box holds %2, more than the accepted offer of %3, so the banker wins."), draw,
        Text("%1's box holds %2, less than the accepted offer of %3, so %1 beats the banker.")};
    const std::array rejected{Text("%1's box holds %2, less than the last offer of %3, so the "
                                   "banker wins. Only the last offer counts."),
                              draw,
                              Text("%1's box holds %2, more than the last offer of %3, so %1 "
                                   "beats the banker. Only the last offer counts.")};
    Text words =
        (took ? accepted : rejected).at(static_cast<std::size_t>(revealed->verdict.result));
    if (view.config.mode == tolak::Mode::Pesta)
        words = took ? Text("%1 takes home the offer of %3, and leaves %2 in the box.")
                     : Text("%1 takes home the %2 in the box.");
    return words.arg(tolak::seatName(revealed->seat))
        .arg(view.config.money(revealed->held.money))
        .arg(view.config.money(took.value_or(view.offers.back().amount)));
}

} // namespace

GameUi tolakGameUi()
{
    return {
        .gameId = "tolak",
        .makeTable = [] { return new TolakTable; },
        .paintCover = paintCover,
        .paintSketch = paintGridSketch,
        .emptyPanelText = Text("This panel shows the table of winning chances for an offer, and "
                               "beside it the best answer, calculated exactly."),
        .rulesFigure =
            [](const QString& name, double pixelRatio) {
                return paintImage(figureSize, pixelRatio,
                                  [&name](QPainter& painter) { paintFigure(painter, name); });
            },
        .keys = {{Text("Space"), Text("Open the rest of the round's boxes at random")},
                 {Text("Arrows, Enter"), Text("Move to a box, and choose it")},
                 {Text("A, R"), Text("Accept or reject the offer")},
                 {Text("0 to 5"),
                  Text("As the banker, choose an offer, from the lowest to the highest")}},
        .campaign = storyCampaign(),
        .positionForm = tolakPositionForm,
        .retell = explainVerdict,
    };
}

} // namespace glasstable::ui
