#include "ai/kartu100/draw_problem.h"

#include "core/kartu100/dealer.h"
#include "core/kartu100/rules.h"
#include "core/kartu100/turn.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable::kartu100 {
namespace {

/// The cards of one rank in a pile.
struct RankGroup {
    /// One of them, which stands for them all.
    PlayingCard card;
    int count = 0;
};

/// Returns the groups from the lowest rank to the highest.
std::vector<RankGroup> groupByRank(const Pile& pile)
{
    std::vector<RankGroup> groups(rankLimit);
    for (const PlayingCard card : pile)
        groups[card.rank()] = {card, groups[card.rank()].count + 1};
    std::erase_if(groups, [](const RankGroup& group) { return group.count == 0; });
    return groups;
}

/// A special card can be played at 100, so it keeps its owner in the game for a turn. A small
/// ordinary card fits more often than a large one. About half of the unknown cards are special.
double strengthOf(PlayingCard card, const Config& config)
{
    if (!card.isKnown())
        return 0.5;
    return config.powerOf(card) == Power::Ordinary ? (10 - config.amountsOf(card)[0]) / 40.0 : 1;
}

Text rankName(PlayingCard card)
{
    return card.rank() == Joker ? Text("joker") : Text::plain(card.rankLabel());
}

} // namespace

DrawProblem::DrawProblem(const Config& config, Seat seat)
    : m_seat(seat), m_opponent(config, defensiveStrategy())
{
}

bool DrawProblem::isOver(const Position& position) const
{
    return position.view.isOver() || !position.view.isIn(m_seat);
}

Mover DrawProblem::moverAt(const Position& position) const
{
    return position.view.toMove == m_seat && !position.awaitingDraw ? Mover::Max : Mover::Chance;
}

std::vector<DrawProblem::Move> DrawProblem::moves(const Position& position) const
{
    if (position.awaitingDraw)
        return draws(position.view, position.awaitingDraw->card);
    if (position.view.toMove != m_seat)
        return replies(position.view);
    MoveList legal;
    KartuRules::legal(position.view, legal);
    std::vector<Move> choices;
    for (const kartu100::Move& move : legal)
        choices.push_back({Move::Kind::Choice, m_seat, move});
    return choices;
}

std::vector<DrawProblem::Move> DrawProblem::draws(const View& view, PlayingCard played) const
{
    const Pile drawable = drawableAfter(view, played);
    std::vector<Move> all;
    for (const auto& [card, count] : groupByRank(drawable))
        all.push_back(
            {Move::Kind::Draw, m_seat, {card}, {}, count / static_cast<double>(drawable.size())});
    return all;
}

/// An opponent plays a rank if its hand has none of the ranks that it likes better, but does have
/// that one. It is stuck if its hand has none of the playable ranks.
std::vector<DrawProblem::Move> DrawProblem::replies(const View& view) const
{
    const Pile unseen = unseenCards(view);
    const auto priorityOf = [&](const RankGroup& group) {
        return m_opponent.play(view.total, group.card.rank()).priority;
    };
    std::vector<RankGroup> groups = groupByRank(unseen);
    std::ranges::stable_sort(groups, std::greater(), priorityOf);

    std::vector<Move> all;
    int cardsSoFar = 0;
    double noneSoFar = 1;
    for (const RankGroup& group : groups) {
        if (priorityOf(group) < OpponentModel::playable || noneSoFar == 0)
            break;
        cardsSoFar += group.count;
        const double none =
            chanceOfNone(cardsSoFar, static_cast<int>(view.hands[view.toMove].size()),
                         static_cast<int>(unseen.size()));
        addReply(view, group.card, noneSoFar - none, all);
        noneSoFar = none;
    }
    if (noneSoFar > 0)
        all.push_back({Move::Kind::Stuck, view.toMove, {}, {}, noneSoFar});
    return all;
}

/// A joker against the seat has an outcome for each card that it may take.
void DrawProblem::addReply(const View& view, PlayingCard card, double chance,
                           std::vector<Move>& all) const
{
    const OpponentModel::Play& play = m_opponent.play(view.total, card.rank());
    const Seat next = view.neighbour(view.toMove, view.direction);
    Move reply{Move::Kind::Reply, view.toMove, {card}, {}, chance};
    if (play.power == Power::Choice)
        reply.play.amount = int{play.change};
    if (play.power == Power::NameNext)
        reply.play.target = next;
    if (play.power != Power::Steal || next != m_seat) {
        all.push_back(reply);
        return;
    }
    const Hand& hand = view.hands[m_seat];
    for (const PlayingCard& robbed : hand) {
        reply.robbed = robbed;
        reply.probability = chance * static_cast<double>(std::ranges::count(hand, robbed))
                            / static_cast<double>(hand.size());
        if (std::ranges::find(hand, robbed) == &robbed) // Two decks have identical cards.
            all.push_back(reply);
    }
}

DrawProblem::Position DrawProblem::after(const Position& position, const Move& move) const
{
    View view = position.view;
    switch (move.kind) {
    case Move::Kind::Choice:
        return move.play.isCover ? Position{afterMove(view, move.play, {})}
                                 : Position{view, move.play};
    case Move::Kind::Draw:
        return {afterMove(view, position.awaitingDraw.value(), {.drawn = move.play.card})};
    case Move::Kind::Stuck:
        return {afterGettingStuck(view)};
    case Move::Kind::Reply:
        break;
    }
    Luck luck;
    if (move.robbed.isKnown())
        luck.robbed =
            std::ranges::find(view.hands[m_seat], move.robbed) - view.hands[m_seat].begin();
    view.hands[view.toMove][0] = move.play.card;
    return {afterMove(view, move.play, luck)};
}

double DrawProblem::evaluate(const Position& position) const
{
    const View view = position.awaitingDraw ? afterMove(position.view, *position.awaitingDraw, {})
                                            : position.view;
    if (!view.isIn(m_seat))
        return 0;
    double own = 0;
    double all = 0;
    for (Seat seat = 0; seat < view.config.seats; ++seat) {
        double strength = view.isIn(seat) ? 1 : 0;
        for (const PlayingCard card : view.hands[seat])
            strength += strengthOf(card, view.config);
        all += strength;
        own = seat == m_seat ? strength : own;
    }
    return own / all;
}

MoveName DrawProblem::name(const Move& move)
{
    const Text& player = seatName(move.seat);
    if (move.kind == Move::Kind::Stuck) {
        const Text stuck = Text("%1: stuck").arg(player);
        return {"stuck",
                stuck.english(),
                Text("%1's hand with no playable card").arg(player),
                {},
                stuck};
    }
    std::string notation = KartuRules::format(move.play);
    Text phrase = KartuRules::describe(move.play);
    const Text amount =
        move.play.amount == 0 ? Text() : Text("%1").arg(Number::withSign(move.play.amount));
    Text tag = amount.isEmpty() ? phrase : Text::sentences({move.play.card.name(), amount});
    Text rank = rankName(move.play.card);
    if (move.kind == Move::Kind::Draw) {
        notation = "draw " + rank.english();
        tag = Text("draws %1").arg(rank);
        phrase = Text("%1's draw of rank %2").arg(player).arg(rank);
    } else if (move.kind == Move::Kind::Reply) {
        rank = Text::sentences({rank, amount});
        if (move.robbed.isKnown())
            rank = Text("%1 taking %2").arg(rank).arg(move.robbed.name());
        notation = "reply " + rankName(move.play.card).english()
                   + (move.robbed.isKnown() ? " " + move.robbed.notation() : "");
        tag = Text("%1: %2").arg(player).arg(rank);
        phrase = Text("%1's reply of %2").arg(player).arg(rank);
    }
    return {notation, tag.english(), phrase, {}, tag};
}

void DrawProblem::describe(const Position& root, TreeTrace& tree) const
{
    const Seat opponent = root.view.neighbour(m_seat, root.view.direction);
    tree.heading = {Text("Expectimax"), std::make_shared<const Json>(KartuRules::toJson(root.view)),
                    true, Observers::of(m_seat)};
    tree.max = {m_seat, seatName(m_seat)};
    tree.min = {opponent, seatName(opponent)};
    tree.valueMeaning = Text("%1's estimated chance of winning").arg(tree.max.name);
    tree.labelMeaning = Text("A special card in the hand raises the estimate.");
}

Text DrawProblem::reason(const TreeTrace& tree)
{
    const TreeNode& root = tree[TreeTrace::root];
    return Text("Chooses %1, which has the best estimated chance of winning, %2. It assumes that "
                "each opponent holds random unseen cards, and plays like Defensive.")
        .arg(tree.moveTo(root.bestChild).phrase)
        .arg(Number::percent(root.value, 1));
}

} // namespace glasstable::kartu100
