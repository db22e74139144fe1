#include "core/match/game_file.h"

#include "core/base/file_format.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace glasstable {
namespace {

constexpr std::size_t maxNodes = 100'000;

constexpr std::string_view formatName = "glasstable-game";
constexpr std::string_view forcedMove = "forced";

Json toJson(const Chooser& chooser)
{
    if (chooser.forced)
        return {{"agent", forcedMove}};
    Json object{{"agent", toString(chooser.agent)}};
    if (!chooser.digest.empty())
        object["digest"] = chooser.digest;
    if (const ExchangePtr& exchange = chooser.exchange) {
        object["say"] = exchange->say;
        object["errors"] = exchange->errors;
    }
    return object;
}

std::string lineOf(const TimelineNode& node)
{
    Json object = Json::object();
    if (node.parent)
        object = {{"parent", *node.parent}, {"move", node.move}, {"by", toJson(node.chooser)}};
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

Setup readSetup(const JsonField& root, const Catalog& catalog)
{
    const GameEntry* entry =
        root["game"].parseWith([&](const std::string& id) { return &catalog.find(id); });
    Setup setup{entry, entry->info().defaultRules(), {}, readSeed(root["seed"])};
    if (const auto rules = root.find("rules"))
        setup.rules.read(*rules);
    for (const JsonField& seat : root["seats"].items())
        setup.seats.push_back(
            seat.parseWith([&](const std::string& spec) { return entry->player(spec); }));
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
        Exchange{words("say"), traces->json().dump(), words("errors")});
}

/// A seated agent is copied rather than parsed again, so that all its moves share its file.
Player readPlayer(const std::string& spec, const Setup& setup)
{
    for (const Player& seated : setup.seats) {
        if (seated && seated->file && seated->toString() == spec)
            return seated;
    }
    return setup.entry->player(spec);
}

Chooser readChooser(const JsonField& node, const Setup& setup)
{
    const auto field = node.find("by");
    if (!field)
        return Chooser::person();
    field->allowOnly({"agent", "digest", "say", "errors"});
    const JsonField agent = (*field)["agent"];
    if (agent.toString() == forcedMove)
        return Chooser::nobody();
    const auto digest = field->find("digest");
    return {agent.parseWith([&](const std::string& spec) { return readPlayer(spec, setup); }),
            digest ? digest->toString() : std::string(), false, readExchange(node)};
}

void readMove(const JsonField& node, Timeline& timeline)
{
    node.allowOnly({"parent", "move", "by", "chance", "note", "traces"});
    const auto parent = static_cast<NodeId>(node["parent"].toInteger(0, timeline.size() - 1));
    Chooser chooser = readChooser(node, timeline.setup());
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
    root.allowOnly({"format", "version", "game", "rules", "position", "seats", "seed", "practice",
                    "current", "nodes"});
    const Setup setup = readSetup(root, catalog);
    if (root["nodes"].json().size() > maxNodes)
        root["nodes"].refuse(Text("A game file may hold at most %1 nodes.").arg(maxNodes));
    const std::vector<JsonField> nodes = root["nodes"].items();
    if (nodes.empty())
        root["nodes"].refuse(Text("The list needs at least one node, the start of the game."));

    nodes.front().allowOnly({"chance", "note"});
    Timeline timeline = nodes.front().blame([&] { return Timeline(setup, readChance(nodes[0])); });
    for (NodeId id = 0; id < std::ssize(nodes); ++id) {
        if (id != Timeline::root)
            readMove(nodes[id], timeline);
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
    for (const Player& player : setup.seats)
        head["seats"].push_back(toString(player));
    head["seed"] = std::to_string(setup.seed);
    head["practice"] = timeline.isPractice();
    head["current"] = timeline.current();

    // Each key and each node has its own line, so that files can be compared and errors located.
    std::string text = "{\n";
    for (const auto& member : head.items())
        text += "  \"" + member.key() + "\": " + member.value().dump() + ",\n";
    std::vector<std::string> nodes;
    nodes.reserve(timeline.size());
    for (NodeId id = 0; id < timeline.size(); ++id)
        nodes.push_back("    " + lineOf(timeline[id]));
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
