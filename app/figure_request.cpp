#include "app/figure_request.h"

#include "ai/trace/kinds/read_traces.h"
#include "ai/tree_game/tree_entry.h"
#include "app/catalog.h"
#include "core/base/json_document.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"
#include "core/match/case_file.h"
#include "core/match/game_file.h"
#include "core/match/turn.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <tuple>

namespace glasstable {
namespace {

Decision decideCase(const FigureRequest& request)
{
    if (request.move != 0)
        throw InputError(Text("--move works only with a game file, but this file is a case."));
    const Case subject =
        readCasesOrTrees(request.fileText, request.fileName, catalog(), request.seed).front();
    const GameEntry& entry = *subject.timeline.setup().entry;
    return (request.agent.empty() ? entry.strongestAgent() : entry.agent(request.agent))
        .approved()
        .create()
        ->decide(subject.observation(), {.tracing = true});
}

int wantedPly(const FigureRequest& request, const Timeline& game)
{
    const std::vector<NodeId> line = game.line();
    int ply = request.move;
    for (int each = 1; request.move == 0 && each < std::ssize(line); ++each)
        ply = game[line[each]].chooser.agent ? each : ply;
    if (ply == 0)
        throw InputError(Text("No bot chose a move in this game. Give --move and --agent."));
    if (ply >= std::ssize(line))
        throw InputError(Text("The game has only %1 moves.").arg(line.size() - 1));
    return ply;
}

Decision decideAgain(const FigureRequest& request)
{
    const Timeline game = fromGameFile(request.fileText, request.fileName, catalog());
    const std::vector<NodeId> line = game.line();
    const int ply = wantedPly(request, game);
    const TimelineNode& node = game[line[ply]];
    const Player agent = request.agent.empty()
                             ? node.chooser.agent
                             : game.setup().entry->agent(request.agent).approved();
    if (!agent)
        throw InputError(
            Text("Move %1 was not chosen by a bot. Use --agent to name the agent to trace.")
                .arg(ply));
    const Observation observation = game.observation(line[ply - 1], node.mover);
    if (request.agent.empty() && node.chooser.exchange)
        return recallDecision(node.move, node.chooser.exchange, observation);
    Decision decision = agent->create()->decide(observation, {.tracing = true});
    const bool hasChanged =
        decision.move != node.move
        || (!node.chooser.digest.empty() && decision.digest() != node.chooser.digest);
    if (request.agent.empty() && hasChanged)
        throw InputError(Text("The agent has changed since it chose move %1. Name it with --agent "
                              "to draw what it does now.")
                             .arg(ply));
    return decision;
}

TracePtr pickTrace(const Decision& decision, const std::string& wanted)
{
    const Traces& traces = decision.traces;
    if (traces.empty())
        throw InputError(Text::sentences({Text("There is no trace to draw."), decision.reason}));
    if (const auto number = parseInteger<int>(wanted)) {
        if (*number < 1 || *number > std::ssize(traces))
            throw InputError(Text("There is no trace with that number. Choose one from 1 to %1.")
                                 .arg(traces.size()));
        return traces[*number - 1];
    }
    const std::string kind = lowerCase(trimmed(wanted));
    if (!kind.empty())
        indexOfName(
            traces, [](const TracePtr& trace) { return trace->kind(); }, kind,
            Text("This decision has no trace \"%1\"."));
    return *std::ranges::max_element(traces, {}, [&](const TracePtr& trace) {
        return std::tuple(trace->kind() == kind, trace->heading.opensFirst,
                          trace->bestMove() == decision.move);
    });
}

} // namespace

std::string FigureRequest::toJson() const
{
    const Json object{{"tree", tree},
                      {"file_name", fileName},
                      {"file_text", fileText},
                      {"agent", agent},
                      {"seed", seed ? Json(std::to_string(*seed)) : Json()},
                      {"move", move},
                      {"trace", trace},
                      {"step", step},
                      {"blank", blank},
                      {"dark", dark},
                      {"format", format},
                      {"out", out},
                      {"board", withBoard},
                      {"no_caption", withoutCaption}};
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

FigureRequest FigureRequest::fromJson(std::string_view text)
{
    const std::vector<JsonDocument> documents = JsonDocument::parseAll(text, "request");
    if (documents.empty())
        throw InputError(Text("--render is for glasstable-cli to call. Use its command export."));
    const JsonField root = documents.front().root();
    const auto seedField = root.find("seed");
    const auto count = [&root](const char* key) {
        return static_cast<int>(root[key].toInteger(0, std::numeric_limits<int>::max()));
    };
    return {root["tree"].toString(),
            root["file_name"].toString(),
            root["file_text"].toFileText(),
            root["agent"].toString(),
            seedField ? std::optional(seedField->parseWith(parseSeed)) : std::nullopt,
            count("move"),
            root["trace"].toString(),
            count("step"),
            root["blank"].toBool(),
            root["dark"].toBool(),
            root["format"].toString(),
            root["out"].toString(),
            root["board"].toBool(),
            root["no_caption"].toBool()};
}

Timeline FigureRequest::position() const
{
    if (!isGameFile(fileText, fileName))
        return readCasesOrTrees(fileText, fileName, catalog(), seed).front().timeline;
    Timeline game = fromGameFile(fileText, fileName, catalog());
    game.goTo(game.line()[wantedPly(*this, game) - 1]);
    return game;
}

TracePtr FigureRequest::run() const
{
    if (fileName.empty()) {
        const TypedTree typed = TypedTree::read(tree);
        const char* fitting = typed.hasChance() ? "expectimax" : "alphabeta";
        const AgentSpec spec = treeEntry(catalog()).agent(agent.empty() ? fitting : agent);
        return pickTrace(decideOnTree(typed, spec.approved(), seed.value_or(0)), trace);
    }
    return pickTrace(isGameFile(fileText, fileName) ? decideAgain(*this) : decideCase(*this),
                     trace);
}

} // namespace glasstable
