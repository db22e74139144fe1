#include "ui/tables/bang/bang_face.h"

#include "core/bang/legality.h"
#include "core/bang/rules.h"
#include "ui/cards/card_table.h"
#include "ui/inspectors/sketches.h"
#include "ui/theme/art.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {
namespace {

/// Shows only the seats. Moves are chosen from the prompt's list.
class BareTable final : public CardTable {
public:
    Text instruction() const override { return bang::promptInWords(m_view); }

protected:
    void read(bool /*isNew*/) override { m_view = shown().view->as<bang::View>(); }
    void paintUnder(QPainter& painter) const override
    {
        const Seating seating(m_view.seatCount(), shown().nearSeat, 4);
        for (Seat seat = 0; seat < m_view.seatCount(); ++seat)
            paintSeatPlate(painter, seating.plate(seat),
                           {seat, translated(bang::seatName(seat)), shown().players.value(seat),
                            QString::number(m_view.seats[seat].life), seat == m_view.turn,
                            !m_view.isIn(seat)});
    }
    void paintOver(QPainter& /*painter*/) const override {}
    bool pointAt(QPointF /*point*/, std::optional<int> /*card*/) override { return false; }
    void click(QPointF /*point*/, std::optional<int> /*card*/) override {}
    void cancel() override {}
    bool press(int /*key*/, bool /*withShift*/) override { return false; }

private:
    bang::View m_view;
};

} // namespace

GameFace bangGameFace()
{
    return {
        .gameId = "bang",
        .makeTable = [] { return new BareTable; },
        .paintCover = [](QPainter& painter,
                         const QRectF& box) { paintArt(painter, "bang/town", box); },
        .paintSketch = paintPopulationSketch,
        .inspectorPromise = Text("When a bot moves, its guesses at the hidden roles appear here, "
                                 "and evolve as the evidence comes in."),
        .rulesFigure = {},
        .keys = {},
    };
}

} // namespace glasstable::ui
