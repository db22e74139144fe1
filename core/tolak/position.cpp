#include "core/tolak/dealer.h"
#include "core/tolak/rules.h"

#include <nlohmann/json.hpp>

namespace glasstable::tolak {
namespace {

const std::array<std::string, 5> phaseNames{"hold", "open", "offer", "answer", "over"};
const std::array<std::string, 3> resultNames{"loss", "draw", "win"};

template <class Enum, class Names>
Enum readName(const JsonField& field, const Names& names)
{
    return field.parseWith([&](const std::string& name) {
        return static_cast<Enum>(indexOfName(names, std::identity(), name,
                                             Text("\"%1\" is not a valid value for this field.")));
    });
}

/// Reads the number of a box, which must not be open or held already.
Box readBox(const JsonField& field, const View& view)
{
    const auto box = static_cast<Box>(field.toInteger(1, boxCount) - 1);
    if (!view.isFree(box))
        field.refuse(Text("Box %1 is listed twice.").arg(box + 1));
    return box;
}

Box firstFreeBox(const View& view)
{
    Box box = 0;
    while (!view.isFree(box))
        ++box;
    return box;
}

std::vector<std::optional<JsonField>> bySeat(const JsonField& position, const std::string& key)
{
    std::vector<std::optional<JsonField>> fields(2);
    if (const auto field = position.find(key)) {
        const std::vector<JsonField> items = field->items(2);
        for (const Seat seat : {0, 1})
            fields[seat] = items[seat].isNull() ? std::nullopt : std::optional(items[seat]);
    }
    return fields;
}

/// If "opened" is left out, the opened boxes get the default board's values that are not in
/// "remaining".
void readBoard(const JsonField& position, View& view)
{
    Values unusedDefaults;
    for (const Money value : view.config.board())
        unusedDefaults.append(value);
    std::vector<Money> values;
    const auto take = [&](Money value) {
        unusedDefaults.remove(value);
        return values.emplace_back(value);
    };
    const auto opened = position.find("opened");
    for (const JsonField& item : opened ? opened->items() : std::vector<JsonField>()) {
        item.allowOnly({"box", "value"});
        view.opened.append(readBox(item["box"], view));
        view.contents[view.opened.back()] = take(item["value"].toInteger(1, maxMoney));
    }
    const auto remaining = position.find("remaining");
    for (const JsonField& item : remaining ? remaining->items() : std::vector<JsonField>())
        take(item.toInteger(1, maxMoney));
    if (remaining
        && (remaining->items().empty() || values.size() > boxCount
            || (opened && values.size() < boxCount)))
        remaining->refuse(Text("\"remaining\" must list at least one value, and together with "
                               "\"opened\" there must be %1 values.")
                              .arg(boxCount));

    while (values.size() < boxCount) {
        const Money value = take(unusedDefaults[0]);
        if (remaining) {
            view.opened.append(firstFreeBox(view));
            view.contents[view.opened.back()] = value;
        }
    }
    std::ranges::sort(values);
    std::ranges::copy(values, view.board.begin());
}

void readOffers(const JsonField& position, View& view)
{
    const auto opened = static_cast<int>(view.opened.size());
    const auto add = [&](const JsonField& field, const Offer& offer) {
        const bool isArena = view.config.mode == Mode::Arena;
        const int closed = boxCount - offer.opened;
        if (isArena ? closed == boxCount || closed == 1 : !endsRound(closed))
            field.refuse(Text("No offer is made with %1 boxes closed. Offers come when 23, 20, 17 "
                              "and so on down to 2 are closed, or in Arena when 2 to 25 are.")
                             .arg(closed));
        if (!view.offers.empty() && (isArena || offer.opened <= view.offers.back().opened))
            field.refuse(Text("List the offers in order, with at most one for each round."));
        view.offers.append(offer);
    };
    const auto earlier = position.find("offers");
    for (const JsonField& item : earlier ? earlier->items() : std::vector<JsonField>()) {
        item.allowOnly({"amount", "opened"});
        add(item, {item["amount"].toInteger(0, maxMoney),
                   static_cast<int>(item["opened"].toInteger(0, opened))});
    }
    if (const auto offer = position.find("offer"))
        add(*offer, {offer->toInteger(0, maxMoney), opened});
}

void readPhase(const JsonField& position, View& view)
{
    const bool isArena = view.config.mode == Mode::Arena;
    const int closed = view.closedCount();
    const bool wasOffered = !view.offers.empty() && view.offers.back().opened == boxCount - closed;
    const bool isOfferDue =
        !wasOffered
        && (isArena ? closed > 1 && closed < boxCount && view.offers.empty() : endsRound(closed));
    const bool mayOpen = isArena ? closed > 1 && view.offers.empty() : closed > 2;
    const bool hasOffer = position.find("offer").has_value();
    const std::array fits{
        closed == boxCount, mayOpen && !hasOffer, isOfferDue && view.config.mode != Mode::Pesta,
        hasOffer, !hasOffer && (wasOffered || (isArena && (closed == 1 || closed == boxCount)))};

    const auto named = position.find("phase");
    for (const Phase guess : {Phase::Over, Phase::Open, Phase::Offer, Phase::Hold, Phase::Answer})
        view.phase = fits.at(static_cast<std::size_t>(guess)) ? guess : view.phase;
    if (named)
        view.phase = readName<Phase>(*named, phaseNames);
    if (!fits.at(static_cast<std::size_t>(view.phase)))
        named.value_or(position).refuse(
            Text("The phase does not fit the boxes that are open and the offers that were made."));
}

void readContestants(const JsonField& position, View& view)
{
    const auto held = bySeat(position, "held");
    const auto took = bySeat(position, "took");
    if (view.config.mode == Mode::Pesta && view.closedCount() < 2)
        position.refuse(Text("Each contestant needs a closed box."));
    for (const Seat seat : {0, 1}) {
        if (const auto& field = held[seat] ? held[seat] : took[seat];
            field && !view.isContestant(seat))
            field->refuse(Text("Seat %1 is the banker.").arg(seat));
        if (held[seat])
            view.contestants[seat].box = readBox(*held[seat], view);
        if (took[seat])
            view.contestants[seat].took = took[seat]->toInteger(0, maxMoney);
    }
    for (const Seat seat : {0, 1}) {
        if (view.phase != Phase::Hold && view.isContestant(seat) && !held[seat])
            view.contestants[seat].box = firstFreeBox(view);
    }
}

bool mayMove(const View& view, Seat seat)
{
    const auto& [box, took] = view.contestants[seat];
    if (view.phase == Phase::Over || view.phase == Phase::Offer)
        return view.phase == Phase::Over || !view.isContestant(seat);
    return view.isContestant(seat) && !took && (view.phase != Phase::Hold || !box);
}

void readMover(const JsonField& position, View& view)
{
    const auto named = position.find("to_move");
    view.toMove = mayMove(view, 0) ? 0 : 1;
    if (named)
        view.toMove = static_cast<Seat>(named->toInteger(0, 1));
    if (!mayMove(view, view.toMove))
        named.value_or(position).refuse(
            Text("Seat %1 has no move to make in this position.").arg(view.toMove));
    if (const auto secret = position.find("secret"); secret && view.awaitsSecondAnswer())
        view.secret = secret->toBool();
}

/// Reads what the closed boxes held at the end of the game, in the order of their numbers.
void readRevealed(const JsonField& field, View& view)
{
    Values closed = view.closed();
    Box box = 0;
    for (const JsonField& item : field.items(closed.size())) {
        while (view.opened.contains(box))
            ++box;
        const Money value = item.toInteger(1, maxMoney);
        if (!closed.contains(value))
            item.refuse(Text("This value is not in \"remaining\"."));
        closed.remove(value);
        view.contents[box++] = value;
    }
}

void writeRevealed(const View& view, Json& position)
{
    for (Box box = 0; box < boxCount; ++box) {
        if (!view.opened.contains(box))
            position["revealed"].push_back(view.contents[box]);
    }
}

} // namespace

State TolakRules::fromPosition(const Config& config, const JsonField& position, Chance& chance)
{
    position.allowOnly({"remaining", "offer", "phase", "to_move", "held", "took", "opened",
                        "offers", "secret", "revealed", "first_game"});
    View view{config};
    if (const auto first = position.find("first_game")) {
        if (config.mode != Mode::Duel)
            first->refuse(Text("Only a duel has two games."));
        first->allowOnly({"result", "money"});
        view.firstGame = {readName<Result>((*first)["result"], resultNames),
                          (*first)["money"].toInteger(0, maxMoney)};
    }
    readBoard(position, view);
    readOffers(position, view);
    readPhase(position, view);
    readContestants(position, view);
    readMover(position, view);
    if (const auto revealed = position.find("revealed"))
        readRevealed(*revealed, view);
    return completeView(view, chance);
}

Json TolakRules::toJson(const View& view)
{
    const Values closed = view.closed();
    Json position{{"remaining", std::vector<Money>(closed.begin(), closed.end())},
                  {"phase", phaseNames.at(static_cast<std::size_t>(view.phase))},
                  {"to_move", view.toMove},
                  {"opened", Json::array()},
                  {"offers", Json::array()}};
    for (const Box box : view.opened)
        position["opened"].push_back({{"box", box + 1}, {"value", view.contents[box]}});
    for (const Offer& offer : view.offers) {
        if (view.phase == Phase::Answer && &offer == &view.offers.back())
            position["offer"] = offer.amount;
        else
            position["offers"].push_back({{"amount", offer.amount}, {"opened", offer.opened}});
    }
    for (const auto& [box, took] : view.contestants) {
        position["held"].push_back(box ? Json(*box + 1) : Json());
        position["took"].push_back(took ? Json(*took) : Json());
    }
    if (view.phase == Phase::Over)
        writeRevealed(view, position);
    if (view.secret)
        position["secret"] = *view.secret;
    if (view.firstGame) {
        position["first_game"] = {{"result", nameOf(view.firstGame->result)},
                                  {"money", view.firstGame->money}};
    }
    return position;
}

Json TolakRules::toPosition(const State& state)
{
    Json position = toJson(state);
    if (state.phase != Phase::Over)
        writeRevealed(state, position);
    return position;
}

} // namespace glasstable::tolak
