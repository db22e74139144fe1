#pragma once

#include "core/bang/rules.h"
#include "tests/ui/card_driver.h"
#include "ui/tables/bang/bang_table.h"

namespace glasstable::test {

/// Four seats, of which Blue is the Sheriff unless `blue` says otherwise. `blue` and `red` are
/// the insides of their JSON objects.
inline Timeline bangPosition(const std::string& blue, const std::string& rest = {},
                             const std::string& red = "'character': 'rose-doolan'")
{
    const std::string role = blue.find("'role'") == std::string::npos ? "'role': 'sheriff', " : "";
    const std::string character =
        blue.find("'character'") == std::string::npos ? "'character': 'bart-cassidy', " : "";
    return position("bang", "",
                    "'players': 4, 'seats': [{" + role + character + blue + "}, {" + red
                        + "}, {'character': 'black-jack'}, {'character': 'willy-the-kid'}]"
                        + (rest.empty() ? "" : ", " + rest));
}

/// A window at the Bang! table.
class BangDriver : public CardDriver {
public:
    using Type = ui::Spot::Type;

    enum class Means : std::uint8_t { Clicks, Keys };

    const ui::BangTable& bangTable() const { return cardTable<ui::BangTable>(); }

    ui::Spot spot(Type type, Seat seat, bang::Card card = {}) const
    {
        for (const ui::Spot& each : bangTable().spots()) {
            if (each.type == type && each.seat == seat && (each.card == card || !card.isKnown()))
                return each;
        }
        qFatal("The table has no such spot.");
    }

    /// Near its left edge, which no other card covers.
    QPoint pointOn(const ui::Spot& spot) const
    {
        return onTable({spot.box.left() + 4, spot.box.top() + 12});
    }

    void pick(const ui::Spot& spot, Means means = Means::Clicks) const
    {
        if (means == Means::Clicks) {
            QTest::mouseClick(felt(), Qt::LeftButton, {}, pointOn(spot));
            return;
        }
        const std::vector<ui::Spot> stops = bangTable().stops();
        const auto place = std::ranges::find(stops, spot) - stops.begin();
        QVERIFY(place < std::ssize(stops));
        for (int step = 0; step <= place; ++step)
            press(Qt::Key_Right);
        press(Qt::Key_Return);
    }

    /// Does what a person would do to make a move, up to any question about it.
    void attempt(const std::string& notation, Means means = Means::Clicks) const
    {
        using bang::Verb;
        const bang::Move move = bang::BangRules::parse(notation);
        const bang::Frame asked = viewOf<bang::View>(game()).prompt();
        const auto push = [&](const char* button, Qt::Key key) {
            means == Means::Clicks ? click(button) : press(key);
        };
        if (move.verb == Verb::Check || (move.verb == Verb::Pay && asked.task != bang::Task::Pay))
            push("bangAction", Qt::Key_Space);
        else if (move.verb == Verb::End || move.verb == Verb::Pass)
            push("bangDecline", Qt::Key_E);
        else if (move.verb == Verb::DrawDiscard)
            pick(spot(Type::Discard, bang::nobody), means);
        else if (move.verb == Verb::Draw && move.target == bang::nobody)
            pick(spot(Type::Deck, bang::nobody), means);

        if (move.verb == Verb::Pick || move.verb == Verb::Return)
            pick(spot(Type::Offered, bang::nobody, move.card), means);
        else if (move.card.isKnown())
            pick(spot(Type::Held, asked.seat, move.card), means);
        if (move.target != bang::nobody)
            pick(spot(move.tableCard.isKnown() ? Type::InPlay : Type::Seat, move.target,
                      move.tableCard),
                 means);
    }

    /// And goes ahead with it, if asked.
    void make(const std::string& move, Means means = Means::Clicks) const
    {
        const NodeId before = game().current();
        attempt(move, means);
        if (find("question"))
            means == Means::Clicks ? click("goAhead") : press(Qt::Key_Return);
        QCOMPARE(game()[game()[before].next.value_or(before)].move, move);
    }
};

} // namespace glasstable::test
