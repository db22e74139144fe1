#include "core/match/case_file.h"

#include "core/match/game_file.h"
#include "core/match/game_finder.h"
#include "core/match/protocol.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

constexpr std::size_t maxCases = 100'000;

std::vector<std::string> readMoves(const std::vector<JsonField>& fields, const Game& game)
{
    std::vector<std::string> moves;
    moves.reserve(fields.size());
    for (const JsonField& field : fields)
        moves.push_back(
            field.parseWith([&](const std::string& move) { return game.normalise(move); }));
    return moves;
}

Case::Expectation readExpectation(const JsonField& field, const Game& game)
{
    field.allowOnly({"value", "move", "moves", "audit"});
    Case::Expectation expect;
    if (const auto value = field.find("value"))
        expect.value = value->toNumber();
    if (const auto move = field.find("move"))
        expect.move = readMoves(move->isList() ? move->items() : std::vector{*move}, game);
    if (const auto moves = field.find("moves"))
        expect.moves = readMoves(moves->items(), game);
    if (const auto audit = field.find("audit"))
        expect.passesAudit = audit->toBool();
    return expect;
}

/// In a game with a variable number of seats, takes that number from the position, and the seat to
/// move from the case's "seat".
void seatPlayers(const JsonField& root, Setup& setup)
{
    const GameInfo& info = setup.entry->info();
    const JsonField position = root["position"];
    if (info.minSeats == info.maxSeats)
        return;
    const auto hands = position.find(position.find("seats") ? "seats" : "hands");
    if (const auto players = position.find("players")) {
        setup.setSeatCount(static_cast<int>(players->toInteger(info.minSeats, info.maxSeats)));
    } else if (hands) {
        const auto listed = static_cast<int>(hands->items().size());
        setup.setSeatCount(std::clamp(listed, info.minSeats, info.maxSeats));
    }
    if (const auto seat = root.find("seat"); seat && !position.find("to_move")) {
        Json seated = position.json();
        seated["to_move"] = seat->toInteger(0, setup.seatCount() - 1);
        setup.position = std::make_shared<const Json>(std::move(seated));
    }
}

Json caseOfRequest(const JsonField& request)
{
    request["protocol"].toInteger(1, protocolVersion);
    return {{"game", request["game"].json()},          {"rules", request["rules"].json()},
            {"position", request["view"].json()},      {"seat", request["seat"].json()},
            {"events", request["events"].json()},      {"agent_seed", request["seed"].json()},
            {"seat_seed", request["seat_seed"].json()}};
}

GameFinder finderIn(const Catalog& catalog)
{
    return [&catalog](const std::string& id) -> const GameEntry& { return catalog.find(id); };
}

Timeline readStart(const JsonField& root, const GameFinder& findGame, std::optional<Seed> seed)
{
    const GameEntry* entry =
        root["game"].parseWith([&](const std::string& id) { return &findGame(id); });
    Setup setup = Setup::parse(*entry, {}, {}, 0);
    if (const auto own = root.find("seed"))
        setup.seed = readSeed(*own);
    setup.seed = seed.value_or(setup.seed);
    if (const auto rules = root.find("rules"))
        setup.rules.read(*rules);
    setup.position = std::make_shared<const Json>(root["position"].json());
    seatPlayers(root, setup);
    try {
        return Timeline(std::move(setup));
    } catch (const InputError& error) {
        // The set-up names its field "position", so the case's own path is put before it.
        const std::string field = error.field().empty() ? "rules" : error.field();
        throw InputError(error.cause(), root.path().empty() ? field : root.path() + "." + field);
    }
}

Case readCase(const JsonField& root, const GameFinder& findGame, std::optional<Seed> seed)
{
    if (root.isObject() && root.find("protocol"))
        return readCase(JsonField(caseOfRequest(root)), findGame, seed);
    if (looksLikeGameFile(root))
        root.refuse(Text("This is a game file, but cases are needed here."));
    root.allowOnly({"game", "rules", "position", "expect", "note", "seat", "events", "seed",
                    "agent_seed", "seat_seed"});
    Case read{readStart(root, findGame, seed), {}, {}, {}};
    const AnyState& state = read.timeline.state();

    if (const auto seat = root.find("seat")) {
        const auto claimed = static_cast<Seat>(seat->toInteger(0, state.seatCount() - 1));
        if (state.actor().value_or(claimed) != claimed)
            seat->refuse(Text("In this position it is not seat %1 that is to move.").arg(claimed));
    }
    if (const auto events = root.find("events")) {
        events->items();
        read.events = std::make_shared<const Json>(events->json());
    }
    for (const auto& [key, own] :
         {std::pair("agent_seed", &read.agentSeed), std::pair("seat_seed", &read.seatSeed)}) {
        if (const auto field = root.find(key); field && !seed)
            *own = readSeed(*field);
    }
    if (const auto expect = root.find("expect"))
        read.expect = readExpectation(*expect, read.timeline.setup().game());
    if (const auto note = root.find("note"))
        read.note = note->toString();
    read.timeline.setNote(Timeline::root, read.note);
    return read;
}

} // namespace

Observation Case::observation() const
{
    const auto seat = timeline.state().actor();
    if (!seat)
        refuse(Text("The game is over, so there is nothing to decide."));
    Observation known = timeline.observation(Timeline::root, *seat);
    known.earlierEvents = events;
    known.seed = agentSeed.value_or(known.seed);
    known.seatSeed = seatSeed.value_or(known.seatSeed);
    return known;
}

void Case::refuse(const Text& cause) const
{
    throw InputError(cause).inFile(place.english());
}

Json caseOf(const Observation& observation)
{
    Json made = caseOfRequest(JsonField(requestOf(observation)));
    if (made["events"].empty())
        made.erase("events");
    return made;
}

Json caseOf(const Timeline& timeline, Observers observers)
{
    return {{"game", timeline.setup().entry->info().id},
            {"rules", timeline.setup().rules.withoutSecrets().toJson()},
            {"position", timeline.state().view(observers)->toJson()}};
}

Timeline readPosition(const JsonField& root, const Catalog& catalog, std::optional<Seed> seed)
{
    return readStart(root, finderIn(catalog), seed);
}

std::vector<Case> readCases(std::string_view text, const std::string& fileName,
                            const Catalog& catalog, std::optional<Seed> seed)
{
    return readCases(text, fileName, finderIn(catalog), seed);
}

std::vector<Case> readCases(std::string_view text, const std::string& fileName,
                            const GameFinder& findGame, std::optional<Seed> seed)
{
    std::vector<Case> cases;
    for (const JsonDocument& document : JsonDocument::parseAll(text, fileName)) {
        document.read([&](const JsonField& root) {
            if (cases.size() + (root.isList() ? root.json().size() : 1) > maxCases)
                root.refuse(Text("A file may hold at most %1 cases.").arg(maxCases));
            for (const JsonField& field : root.isList() ? root.items() : std::vector{root}) {
                Case& added = cases.emplace_back(readCase(field, findGame, seed));
                added.place = root.isList() ? Text("%1, case %2").arg(fileName).arg(cases.size())
                                            : Text("%1, line %2")
                                                  .arg(fileName)
                                                  .arg(std::to_string(document.firstLine()));
            }
        });
    }
    if (cases.empty())
        throw InputError(Text("The file holds no case.")).inFile(fileName);
    return cases;
}

bool isGameFile(std::string_view text, const std::string& fileName)
{
    const std::vector<JsonDocument> documents = JsonDocument::parseAll(text, fileName);
    return documents.empty() || looksLikeGameFile(documents.front().root());
}

} // namespace glasstable
