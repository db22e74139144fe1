#include "core/match/game_file.h"

#include "core/base/file_format.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"
#include "core/match/program_spec.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace glasstable {
namespace {

constexpr std::size_t maxNodes = 100'000;

constexpr std::string_view formatName = "glasstable-game";
constexpr std::string_view forcedMove = "forced";

/// The "programs" of a file that is being written: each program's details, which seats and moves
/// refer to by index.
class ProgramTable {
public:
    /// Returns null unless the player is a program with details.
    Json indexOf(const Player& player)
    {
        if (!player || !player->program)
            return nullptr;
        if (const auto known = std::ranges::find(m_agents, *player); known != m_agents.end())
            return known - m_agents.begin();
        Json details = programDetails(*player);
        if (details.empty())
            return nullptr;
        m_details.push_back(std::move(details));
        m_agents.push_back(*player);
        return m_agents.size() - 1;
    }

    const Json& details() const { return m_details; }

private:
    std::vector<AgentSpec> m_agents;
    Json m_details = Json::array();
};

Json toJson(const Chooser& chooser, ProgramTable& programs)
{
    if (chooser.forced)
        return {{"agent", forcedMove}};
    Json object{{"agent", storedName(chooser.agent)}};
    if (const Json index = programs.indexOf(chooser.agent); !index.is_null())
        object["program"] = index;
    if (!chooser.digest.empty())
        object["digest"] = chooser.digest;
    if (const ExchangePtr& exchange = chooser.exchange) {
        object["say"] = exchange->say;
        object["errors"] = exchange->errors;
        if (!exchange->traceError.empty())
            object["trace_error"] = exchange->traceError;
    }
    return object;
}

std::string lineOf(const TimelineNode& node, ProgramTable& programs)
{
    Json object = Json::object();
    if (node.parent)
        object = {
            {"parent", *node.parent}, {"move", node.move}, {"by", toJson(node.chooser, programs)}};
    if (!node.chance.empty())
        object["chance"] = node.chance;
    if (!node.note.empty())
        object["note"] = node.note;
    std::string line = object.dump();
    // The traces are already JSON text, and too large to parse again for every save.
    if (node.chooser.exchange)
        line.insert(line.size() - 1, ",\"traces\":" + node.chooser.exchange->traces);
    return line;
}

void checkIsGameFile(const JsonField& root)
{
    const auto format = root.isObject() ? root.find("format") : std::nullopt;
    if (!format || format->json() != formatName) {
        root.refuse(Text("This is not a Glasstable game file: it lacks \"format\": \"%1\".")
                        .arg(std::string(formatName)));
    }
    checkFormat(root, formatName, gameFileVersion);
}

/// The "programs" of a file that is being read. Each entry is parsed once, for all its moves.
class ProgramReader {
public:
    explicit ProgramReader(const JsonField& root)
    {
        constexpr std::size_t maxPrograms = 1000;
        const auto list = root.find("programs");
        if (list && list->json().size() > maxPrograms)
            list->refuse(Text("A game file may hold at most %1 programs.").arg(maxPrograms));
        if (list)
            m_details = list->items();
        m_parsed.resize(m_details.size());
    }

    /// Gives a player the details that `index` refers to, if there is one.
    Player complete(const Player& player, const std::optional<JsonField>& index,
                    const GameEntry& entry)
    {
        if (!index || index->isNull())
            return player;
        const auto place = index->toInteger(0, std::ssize(m_details) - 1);
        if (!m_parsed[place] || !player || !player->program)
            m_parsed[place] = withProgramDetails(entry, player, m_details[place]);
        AgentSpec agent = m_parsed[place].value();
        agent.program.value().command = player.value().program.value().command;
        return agent;
    }

private:
    std::vector<JsonField> m_details;
    std::vector<Player> m_parsed;
};

Setup readSetup(const JsonField& root, const Catalog& catalog, ProgramReader& programs)
{
    const GameEntry* entry =
        root["game"].parseWith([&](const std::string& id) { return &catalog.find(id); });
    Setup setup{entry, entry->info().defaultRules(), {}, readSeed(root["seed"])};
    if (const auto rules = root.find("rules"))
        setup.rules.read(*rules);
    for (const JsonField& seat : root["seats"].items())
        setup.seats.push_back(
            seat.parseWith([&](const std::string& spec) { return readStoredName(*entry, spec); }));
    if (const auto indexes = root.find("seat_programs")) {
        for (std::size_t seat = 0; const JsonField& index : indexes->items(setup.seats.size())) {
            Player& player = setup.seats[seat++];
            player = programs.complete(player, index, *entry);
        }
    }
    if (const auto position = root.find("position"))
        setup.position = std::make_shared<const Json>(position->json());
    root["seats"].blame([&] { setup.checkSeats(); });
    return setup;
}

std::optional<ChanceResults> readChance(const JsonField& node)
{
    const auto field = node.find("chance");
    if (!field)
        return std::nullopt;
    ChanceResults results;
    for (const JsonField& result : field->items()) {
        constexpr std::int64_t highest = std::numeric_limits<std::uint32_t>::max();
        results.push_back(static_cast<std::uint32_t>(result.toInteger(0, highest)));
    }
    return results;
}

ExchangePtr readExchange(const JsonField& node)
{
    const auto traces = node.find("traces");
    if (!traces)
        return nullptr;
    const auto words = [&](const char* key) {
        const auto field = node["by"].find(key);
        return field ? printable(field->toString(), std::string::npos) : std::string();
    };
    return std::make_shared<const Exchange>(
        Exchange{words("say"), traces->json().dump(), words("errors"), words("trace_error")});
}

/// A seated agent is copied rather than parsed again, so that all its moves share its file.
Player readPlayer(const std::string& spec, const Setup& setup)
{
    for (const Player& seated : setup.seats) {
        if (seated && seated->file && seated->toString() == spec)
            return seated;
    }
    return readStoredName(*setup.entry, spec);
}

Chooser readChooser(const JsonField& node, const Setup& setup, ProgramReader& programs)
{
    const auto field = node.find("by");
    if (!field)
        return Chooser::person();
    field->allowOnly({"agent", "program", "digest", "say", "errors", "trace_error"});
    const JsonField agent = (*field)["agent"];
    if (agent.toString() == forcedMove)
        return Chooser::nobody();
    const auto digest = field->find("digest");
    const Player player =
        agent.parseWith([&](const std::string& spec) { return readPlayer(spec, setup); });
    return {programs.complete(player, field->find("program"), *setup.entry),
            digest ? digest->toString() : std::string(), false, readExchange(node)};
}

void readMove(const JsonField& node, Timeline& timeline, ProgramReader& programs)
{
    node.allowOnly({"parent", "move", "by", "chance", "note", "traces"});
    const auto parent = static_cast<NodeId>(node["parent"].toInteger(0, timeline.size() - 1));
    Chooser chooser = readChooser(node, timeline.setup(), programs);
    node["move"].parseWith([&](const std::string& move) {
        if (timeline.child(parent, move))
            throw InputError(Text("The move %1 is stored twice from one position.").arg(move));
        timeline.add(parent, move, std::move(chooser), readChance(node));
    });
}

} // namespace

Timeline readGame(const JsonField& root, const Catalog& catalog)
{
    // The version is checked first, because a newer file may have other keys.
    checkIsGameFile(root);
    root.allowOnly({"format", "version", "game", "rules", "position", "seats", "seat_programs",
                    "programs", "seed", "practice", "current", "nodes"});
    ProgramReader programs(root);
    const Setup setup = readSetup(root, catalog, programs);
    if (root["nodes"].json().size() > maxNodes)
        root["nodes"].refuse(Text("A game file may hold at most %1 nodes.").arg(maxNodes));
    const std::vector<JsonField> nodes = root["nodes"].items();
    if (nodes.empty())
        root["nodes"].refuse(Text("The list needs at least one node, the start of the game."));

    nodes.front().allowOnly({"chance", "note"});
    Timeline timeline = nodes.front().blame([&] { return Timeline(setup, readChance(nodes[0])); });
    for (NodeId id = 0; id < std::ssize(nodes); ++id) {
        if (id != Timeline::root)
            readMove(nodes[id], timeline, programs);
        if (const auto note = nodes[id].find("note"))
            timeline.setNote(id, note->toString());
    }
    timeline.goTo(static_cast<NodeId>(root["current"].toInteger(0, timeline.size() - 1)));
    if (const auto practice = root.find("practice"); practice && practice->toBool())
        timeline.markAsPractice();
    return timeline;
}

std::string toGameFile(const Timeline& timeline)
{
    const Setup& setup = timeline.setup();
    Json head{{"format", formatName},
              {"version", gameFileVersion},
              {"game", setup.entry->info().id},
              {"rules", setup.rules.toJson()}};
    if (setup.position)
        head["position"] = *setup.position;
    ProgramTable programs;
    Json seatPrograms;
    for (const Player& player : setup.seats) {
        head["seats"].push_back(storedName(player));
        seatPrograms.push_back(programs.indexOf(player));
    }
    std::vector<std::string> nodes;
    nodes.reserve(timeline.size());
    for (NodeId id = 0; id < timeline.size(); ++id)
        nodes.push_back("    " + lineOf(timeline[id], programs));
    if (!programs.details().empty()) {
        head["seat_programs"] = seatPrograms;
        head["programs"] = programs.details();
    }
    head["seed"] = std::to_string(setup.seed);
    head["practice"] = timeline.isPractice();
    head["current"] = timeline.current();

    // Each key and each node has its own line, so that files can be compared and errors located.
    std::string text = "{\n";
    for (const auto& member : head.items())
        text += "  \"" + member.key() + "\": " + member.value().dump() + ",\n";
    return text + "  \"nodes\": [\n" + join(nodes, ",\n") + "\n  ]\n}\n";
}

Timeline fromGameFile(std::string_view text, const std::string& fileName, const Catalog& catalog)
{
    const std::vector<JsonDocument> documents = JsonDocument::parseAll(text, fileName);
    if (documents.empty())
        throw InputError(Text("The file is empty.")).inFile(fileName);
    Timeline timeline =
        documents[0].read([&](const JsonField& root) { return readGame(root, catalog); });
    if (documents.size() > 1) {
        throw InputError(Text("A game file holds one game, but more follows here."))
            .inFile(fileName, documents[1].firstLine());
    }
    return timeline;
}

bool looksLikeGameFile(const JsonField& root)
{
    return root.isObject() && (root.find("format") || root.find("nodes"));
}

Seed readSeed(const JsonField& field)
{
    return field.blame(
        [&] { return parseSeed(field.isString() ? field.toString() : field.json().dump()); });
}

} // namespace glasstable
