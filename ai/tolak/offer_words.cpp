#include "ai/tolak/offer_problem.h"
#include "core/tolak/rules.h"

#include <nlohmann/json.hpp>

#include <cmath>

// How an OfferProblem's search is labelled and explained.
namespace glasstable::tolak {
namespace {

/// A list of amounts, in each of the forms that a MoveName needs.
struct AmountNames {
    std::string notation;
    Text brief;
    Text full;
};

AmountNames namesOf(const Values& values, const Config& config)
{
    AmountNames names;
    std::vector<Text> brief;
    std::vector<Text> full;
    for (const Money value : values) {
        names.notation += " " + std::to_string(value);
        brief.push_back(inBrief(value, config.decimals()));
        full.push_back(config.money(value));
    }
    names.brief = Text::sentences(brief);
    names.full = Text::list(full);
    return names;
}

MoveName taggedName(std::string notation, const Text& tag, Text phrase)
{
    return {std::move(notation), tag.english(), std::move(phrase), {}, tag};
}

/// Two boxes may hold the same amount, so a notation also gives the set that remains.
std::string withSet(const std::string& notation, OfferProblem::Amounts left)
{
    return notation + " #" + std::to_string(left);
}

} // namespace

MoveName OfferProblem::name(const Move& move) const
{
    if (move.kind == Move::Kind::Offer) {
        return taggedName(
            TolakRules::format({tolak::Move::Kind::OfferN, move.n}),
            inBrief(move.offer, m_view.config.decimals()),
            Text("an offer of %1 (n = %2)").arg(m_view.config.money(move.offer)).arg(move.n));
    }
    if (move.kind == Move::Kind::Accept || move.kind == Move::Kind::Reject) {
        const tolak::Move answer{move.kind == Move::Kind::Accept ? tolak::Move::Kind::Accept
                                                                 : tolak::Move::Kind::Reject};
        const Text words = TolakRules::describe(answer);
        return taggedName(TolakRules::format(answer), words, words);
    }

    const Values values = valuesOf(move.left);
    const AmountNames left = namesOf(values, m_view.config);
    if (move.kind == Move::Kind::Reveal) {
        return taggedName(withSet("held" + left.notation, move.left), left.brief,
                          Text("%1 in the held box").arg(left.full));
    }
    const std::string notation = withSet("left" + left.notation, move.left);
    if (values.size() < boxesPerRound)
        return taggedName(notation, left.brief, Text("a round that leaves %1").arg(left.full));
    const AmountNames gone = namesOf(valuesOf(move.gone), m_view.config);
    return taggedName(notation, Text("no %1").arg(gone.brief),
                      Text("a round that opens %1").arg(gone.full));
}

void OfferProblem::describe(const Position& /*root*/, TreeTrace& tree) const
{
    const Seat seat = m_view.toMove;
    tree.heading = {Text("Expectimax"), std::make_shared<const Json>(TolakRules::toJson(m_view)),
                    true, Observers::of(seat)};
    tree.max = {seat, seatName(seat)};
    tree.min = {1 - seat, seatName(1 - seat)};
    tree.reachesEnd = reachesEnd();
    tree.valueMeaning = valueMeaning();
    if (reachesEnd() && !m_view.isLastOffer())
        tree.labelMeaning = Text("Chance picks the amounts that stay closed, then the next offer.");
}

Text OfferProblem::valueMeaning() const
{
    if (m_utility.kind == Utility::Kind::Win)
        return Text("the chance of beating the banker");
    Text money = Text("the money in rupiah");
    if (m_unit > 1)
        money = m_unit > 1e3 ? Text("the money in millions of rupiah")
                             : Text("the money in thousands of rupiah");
    if (m_utility.kind == Utility::Kind::Amount)
        return money;
    return Text("utility (%1, to the power %2)")
        .arg(money)
        .arg(Number{1 - m_utility.riskAversion, 2});
}

Text OfferProblem::reason(const TreeTrace& tree) const
{
    const std::vector<TreeTrace::Id> answers = tree.children(TreeTrace::root);
    const double accepting = tree[answers.front()].value;
    const double rejecting = tree[answers.back()].value;
    const auto inMoney = [this](double units) {
        return Text("Rp %1").arg(Number{units * m_unit, m_view.config.decimals()});
    };

    Text why;
    if (m_utility.kind == Utility::Kind::Win) {
        why = Text("accepting wins %1 of the time, and rejecting %2.")
                  .arg(Number::percent(accepting, 1))
                  .arg(Number::percent(rejecting, 1));
    } else if (m_utility.kind == Utility::Kind::Amount) {
        why = Text("the offer is %1, and playing on gives %2 on average.")
                  .arg(m_view.config.money(offer()))
                  .arg(inMoney(rejecting));
    } else {
        why = Text("the offer is %1, and playing on has the same expected utility as a sure %2.")
                  .arg(m_view.config.money(offer()))
                  .arg(inMoney(std::pow(rejecting, 1 / (1 - m_utility.riskAversion))));
    }
    const bool accepts = tree[TreeTrace::root].bestChild == answers.front();
    return Text::sentences({(accepts ? Text("Accepts: %1") : Text("Rejects: %1")).arg(why),
                            reachesEnd() ? Text() : estimateInWords()});
}

Text OfferProblem::estimateInWords() const
{
    return (m_utility.kind == Utility::Kind::Win
                ? Text("With more than %1 boxes closed the tree is too large to search, so the "
                       "value of rejecting comes from the exact solver.")
                : Text("With more than %1 boxes closed the tree is too large to search, so "
                       "rejecting is valued as keeping the box to the end."))
        .arg(maxBoxesSearched);
}

} // namespace glasstable::tolak
