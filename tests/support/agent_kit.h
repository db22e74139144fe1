#pragma once

#include "app/grading/starter_folder.h"
#include "tests/support/helpers.h"

#include <QTemporaryDir>

#include <nlohmann/json.hpp>

namespace glasstable::test {

/// Three moves into a game, so that a search by another program is quick.
inline constexpr const char* triadMiddle =
    "'hands': [['4472', '6267', '3555'], ['7A17', '2144', '5135', '3644']], 'to_move': 1, "
    "'board': [{'card': '3A21', 'owner': 0}, null, null, null, {'card': '2126', 'owner': 1}, null, "
    "null, null, {'card': '5325', 'owner': 0}]";

/// The starter kit in a folder of its own, with room for more agents.
class AgentKit {
public:
    AgentKit()
    {
        const QString window = qEnvironmentVariable("GLASSTABLE_WINDOW", "build/bin/glasstable");
        writeStarterKit(path(""), window.toStdString() + "-cli");
    }

    std::string path(const std::string& name) const
    {
        return m_folder.path().toStdString() + "/" + name;
    }

    std::string write(const std::string& name, const std::string& text) const
    {
        QDir().mkpath(QFileInfo(asQString(path(name))).path());
        writeFileSafely(path(name), text);
        return path(name);
    }

    std::string python(const std::string& name) const { return "exec:python3 " + path(name); }

    /// An agent whose `decide(request)` has this body, on one line.
    std::string deciding(const std::string& name, const std::string& body) const
    {
        write(name, "from glasstable import *\ndef decide(request): " + body + "\nrun(decide)\n");
        return python(name);
    }

    /// The alpha-beta example, with one piece of it replaced.
    std::string planted(const QString& sound, const QString& faulty) const
    {
        QString source = asQString(readTextFile(path("alphabeta.py")));
        if (source.count(sound) != 1)
            qFatal("The example has changed: %s", qPrintable(sound));
        write("planted.py", source.replace(sound, faulty).toStdString());
        return python("planted.py");
    }

private:
    QTemporaryDir m_folder;
};

/// Every built-in kind of trace, each with the situation that it came of.
inline std::vector<std::pair<Observation, TracePtr>> sampleTraces()
{
    const std::vector<std::tuple<const char*, const char*, int>> runs{
        {"triad", "alphabeta:depth=4", 5},
        {"triad", "solver", 5},
        {"triad", "mcts:playouts=30", 5},
        {"kartu100", "defensive", 12},
        {"capsa", "genetic:generations=2,population=4", 0},
        {"capsa", "expert:effort=1", 0},
        {"tolak", "tpk:exact=false", 5},
        {"bang", "genetic", 40}};
    std::vector<std::pair<Observation, TracePtr>> samples;
    for (const auto& [id, agent, plies] : runs) {
        Timeline game = newGame(id, {}, {}, 4);
        Rng rng(4);
        playRandomly(game, plies, rng);
        while (game.state().legalMoves().size() == 1)
            playRandomly(game, 1, rng);
        for (const TracePtr& trace : decide(game, agent).traces)
            samples.emplace_back(game.observation(game.current(), game.state().actor().value()),
                                 trace);
    }
    return samples;
}

/// Changes, drops or doubles one thing, somewhere inside.
inline void damage(Json& value, Rng& rng)
{
    auto member = std::next(value.begin(), static_cast<std::ptrdiff_t>(rng.below(value.size())));
    const std::array<Json, 9> others{nullptr, -1, 0, 1, 3, 1'000'000'000, "", "<b>", Json::array()};
    if (member->is_structured() && !member->empty() && rng.below(8) > 0)
        damage(*member, rng);
    else if (rng.below(4) == 0)
        value.erase(member);
    else if (member->is_boolean())
        *member = !member->get<bool>();
    else if (value.is_array() && rng.below(2) == 0)
        value.push_back(Json(*member));
    else
        *member = others.at(rng.below(others.size()));
}

} // namespace glasstable::test
