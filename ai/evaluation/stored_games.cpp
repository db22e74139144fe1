#include "ai/evaluation/stored_games.h"

#include "core/base/strings.h"
#include "core/match/program_spec.h"

#include <nlohmann/json.hpp>

#include <limits>
#include <map>

namespace glasstable {
namespace {

/// Indexed by Result.
constexpr std::string_view resultLetters = "LDW";
constexpr char cappedMark = '*';

ArenaGame readGameResults(std::string_view letters, std::uint64_t number, int seatCount)
{
    ArenaGame game{.number = number, .isCapped = letters.ends_with(cappedMark)};
    letters.remove_suffix(game.isCapped ? 1 : 0);
    if (std::ssize(letters) != seatCount
        || letters.find_first_not_of(resultLetters) != std::string_view::npos)
        throw InputError(Text("Game %1 needs a W, D or L for each seat.").arg(number + 1));
    game.results.reserve(letters.size());
    for (const char letter : letters)
        game.results.push_back(static_cast<Result>(resultLetters.find(letter)));
    return game;
}

} // namespace

Json storedAgent(const AgentSpec& agent)
{
    Json object{{"agent", storedName(agent)}};
    if (agent.program)
        object["program"] = programDetails(agent);
    return object;
}

AgentSpec readStoredAgent(const JsonField& item, const GameEntry& entry)
{
    const Player player = item["agent"].parseWith(
        [&](const std::string& stored) { return readStoredName(entry, stored); });
    if (!player)
        item.refuse(Text("This seat needs an agent, not a human. Give the name of an agent."));
    const auto details = item.find("program");
    return details ? withProgramDetails(entry, player, *details) : *player;
}

Json storedBout(const ArenaPlan& plan, const GameLog& log)
{
    std::string results;
    Json moves = Json::array();
    Json forfeits = Json::array();
    for (std::uint64_t game = 0; game < log.size(); ++game) {
        results += game == 0 ? "" : " ";
        for (Seat seat = 0; seat < plan.setup.seatCount(); ++seat)
            results += resultLetters[static_cast<std::size_t>(log.result(seat, game))];
        if (log.isCapped(game))
            results += cappedMark;
        if (!plan.hasPrograms())
            continue;
        moves.push_back(log.record(game).moves);
        for (const auto& [ply, seat, cause] : log.record(game).forfeits)
            forfeits.push_back({{"game", game},
                                {"ply", ply},
                                {"seat", seat},
                                {"cause", cause ? Json(cause->english()) : Json()}});
    }
    return {{"results", results}, {"moves", moves}, {"forfeits", forfeits}};
}

GameLog readStoredBout(const JsonField& bout, const ArenaPlan& plan)
{
    const std::string results = bout["results"].toFileText();
    const std::vector<std::string_view> words =
        results.empty() ? std::vector<std::string_view>() : split(results, ' ');
    const std::vector<JsonField> moves = bout["moves"].items(plan.hasPrograms() ? words.size() : 0);
    std::map<std::uint64_t, std::vector<ProgramRecord::Exit>> forfeits;
    for (const JsonField& item : bout["forfeits"].items()) {
        const auto cause = std::make_shared<const Text>(Text::plain(storedWords(item, "cause")));
        forfeits[item["game"].toInteger(0, std::ssize(moves) - 1)].push_back(
            {static_cast<int>(item["ply"].toInteger(0, std::numeric_limits<int>::max())),
             static_cast<Seat>(item["seat"].toInteger(0, plan.setup.seatCount() - 1)),
             item.find("cause") ? cause : nullptr});
    }
    GameLog log;
    for (std::uint64_t number = 0; number < words.size(); ++number) {
        ArenaGame game = bout["results"].blame(
            [&] { return readGameResults(words[number], number, plan.setup.seatCount()); });
        if (plan.hasPrograms())
            game.record = {moves[number].toString(), std::move(forfeits[number])};
        log.add(plan, game);
    }
    return log;
}

std::string storedWords(const JsonField& root, const char* key)
{
    constexpr std::size_t maxBytes = 2000;
    const auto field = root.find(key);
    return field ? printable(field->toString(), maxBytes) : std::string();
}

} // namespace glasstable
