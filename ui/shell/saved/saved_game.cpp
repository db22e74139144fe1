#include "ui/shell/saved/saved_game.h"

#include "core/match/game_file.h"
#include "core/match/program_spec.h"
#include "ui/profile/campaign.h"
#include "ui/profile/cast.h"
#include "ui/shell/saved/autosave_file.h"
#include "ui/widgets/host.h"
#include "ui/widgets/player_editor.h"

#include <QLocale>

#include <nlohmann/json.hpp>

namespace glasstable::ui {
namespace {

/// The seat of the only person at the table, if there is just one.
std::optional<Seat> onlyPerson(const std::vector<Player>& seats)
{
    if (std::ranges::count(seats, Player()) != 1)
        return std::nullopt;
    return static_cast<Seat>(std::ranges::find(seats, Player()) - seats.begin());
}

} // namespace

SavedGame SavedGame::read(const QFileInfo& file, const Catalog& catalog)
{
    SavedGame saved{file.filePath(), file.lastModified()};
    try {
        const std::string path = file.filePath().toStdString();
        const Timeline game = fromGameFile(host().readTextFile(path), path, catalog);
        saved.entry = game.setup().entry;
        saved.seats = game.setup().seats;
        saved.key = keyOf(game.setup());
        saved.isPractice = game.isPractice();
        const TimelineNode& end = game[game.line().back()];
        saved.moveCount = end.ply;
        if (!end.state->actor()) {
            for (const SeatOutcome& seat : end.state->outcome().seats)
                saved.results.push_back(seat.result);
        }
        for (NodeId id = Timeline::root; id < game.size(); ++id) {
            const TimelineNode& node = game[id];
            saved.noteCount += node.note.empty() ? 0 : 1;
            saved.isWorkedOn |=
                !node.note.empty() || (node.parent && !node.chooser.agent && !node.chooser.forced);
        }
    } catch (const InputError&) {
        // The cause may quote a card or the seed. Opening the file reports it.
        saved.entry = nullptr;
    }
    return saved;
}

SavedGame SavedGame::fromJson(const JsonField& summary, const QFileInfo& file,
                              const Catalog& catalog)
{
    const auto count = [&summary](const char* key) {
        return static_cast<int>(summary[key].toInteger(0, std::numeric_limits<int>::max() - 1));
    };
    SavedGame saved{file.filePath(), file.lastModified(),
                    &catalog.find(summary["game"].toString())};
    for (const std::string& seat : summary["seats"].toStrings())
        saved.seats.push_back(saved.entry->player(seat));
    if (saved.seats.empty() || std::ssize(saved.seats) > saved.entry->info().maxSeats)
        summary["seats"].refuse({});
    if (const auto results = summary.find("results")) {
        for (const JsonField& result : results->items(saved.seats.size()))
            saved.results.push_back(
                static_cast<Result>(result.toInteger(0, static_cast<int>(Result::Win))));
    }
    saved.key = QString::fromStdString(summary["key"].toString());
    saved.moveCount = count("moves");
    saved.noteCount = count("notes");
    saved.isPractice = summary["practice"].toBool();
    saved.isWorkedOn = summary["worked_on"].toBool();
    return saved;
}

Json SavedGame::toJson() const
{
    Json summary{{"game", entry->info().id}, {"key", key.toStdString()}, {"moves", moveCount},
                 {"notes", noteCount},       {"practice", isPractice},   {"worked_on", isWorkedOn}};
    // A summary needs only a saved agent's name, and must stay readable after the agent is removed.
    for (const Player& player : seats) {
        const std::string name = savedNameOf(player);
        summary["seats"].push_back(name.empty() ? toString(player)
                                                : std::string(Program::prefix) + name);
    }
    for (const Result result : results)
        summary["results"].push_back(static_cast<int>(result));
    return summary;
}

Text SavedGame::title() const
{
    const std::string name = autosavedGameName(path).toStdString();
    if (!entry)
        return name.empty() ? Text("A game that cannot be read") : Text::plain(name);
    const GameInfo& info = entry->info();
    return name.empty() || name == info.id ? info.title : Text("%1 · %2").arg(name).arg(info.title);
}

Text SavedGame::players() const
{
    if (!entry)
        return {};
    if (std::ranges::count(seats, Player()) == std::ssize(seats))
        return Text("%1 people").arg(seats.size());
    const std::optional<Seat> person = onlyPerson(seats);
    std::vector<Player> others = seats;
    others.erase(others.begin() + person.value_or(0));
    if (person)
        return Text("You against %1").arg(opponentsInWords(*entry, others));
    return Text("%1 against %2")
        .arg(playerTitle(*entry, seats.front()))
        .arg(groupedTitles(*entry, others));
}

Text SavedGame::state() const
{
    if (!entry)
        return Text("Damaged. Open it to see why.");
    if (isUnfinished())
        return Text("Unfinished, move %1").arg(moveCount + 1);
    if (const std::optional<Seat> person = onlyPerson(seats)) {
        return std::array{Text("You lost"), Text("A draw"), Text("You won")}.at(
            static_cast<std::size_t>(results[*person]));
    }
    std::vector<Text> winners;
    for (std::size_t seat = 0; seat < results.size(); ++seat) {
        if (results[seat] == Result::Win)
            winners.push_back(entry->info().seatNames[seat]);
    }
    return winners.empty() ? Text("A draw") : Text("Won by %1").arg(Text::list(winners));
}

QString SavedGame::date() const
{
    return QLocale().toString(changed, QLocale::ShortFormat);
}

} // namespace glasstable::ui
