#include "ai/tolak/agents.h"
#include "core/tolak/rules.h"

#include <algorithm>

namespace glasstable::tolak {
namespace {

/// The amount that a move offers, accepts or rejects.
std::optional<Money> amountAtStake(const View& view, const Move& move)
{
    if (move.kind == Move::Kind::OfferN)
        return view.offerFor(static_cast<int>(move.number));
    if (move.kind == Move::Kind::OfferAmount)
        return move.number;
    if (move.kind == Move::Kind::Accept || move.kind == Move::Kind::Reject)
        return view.offers.back().amount;
    return std::nullopt;
}

Text nameWithAmount(const Observation& observation, const std::string& notation)
{
    const View& view = observation.view->as<View>();
    const Move move = TolakRules::parse(notation);
    const std::optional<Money> amount = amountAtStake(view, move);
    if (!amount)
        return {};
    Text name = Text("offer %1");
    if (view.phase == Phase::Answer)
        name = move.kind == Move::Kind::Accept ? Text("accept %1") : Text("reject %1");
    return name.arg(view.config.money(*amount));
}

Text effectOfAnswer(const Observation& observation, const std::string& notation,
                    const std::string& /*reply*/)
{
    const View& view = observation.view->as<View>();
    const Move move = TolakRules::parse(notation);
    const std::optional<Money> amount = amountAtStake(view, move);
    if (!amount)
        return {};
    if (move.kind == Move::Kind::Accept)
        return Text("Accepting wins if your box holds less than the offer.");
    if (move.kind == Move::Kind::Reject)
        return view.isLastOffer()
                   ? Text("Rejecting the last offer wins if your box holds more than the offer.")
                   : Text("Rejecting opens more boxes, and brings a new offer.");
    return Text("This offer beats %1 of the %2 amounts that the contestant's box could hold.")
        .arg(std::ranges::count_if(view.closed(),
                                   [offer = *amount](Money held) { return held < offer; }))
        .arg(view.closed().size());
}

} // namespace

Coach coach()
{
    return {.nameMove = nameWithAmount, .describeEffect = effectOfAnswer};
}

} // namespace glasstable::tolak
