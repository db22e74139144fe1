#include "ui/shell/saved/saved_games.h"

#include "core/base/json_document.h"
#include "ui/shell/saved/autosave_file.h"
#include "ui/widgets/host.h"

#include <QDeadlineTimer>

#include <nlohmann/json.hpp>

namespace glasstable::ui {
namespace {

using GamesByStamp = std::map<std::string, SavedGame>;

/// How long files are read before the list so far is shown.
constexpr int listingSliceMs = 250;

struct Listing {
    std::vector<SavedGame> games;
    GamesByStamp byStamp;
    bool isComplete = true;
};

/// A key that changes whenever the contents of the file may have changed.
std::string stampOf(const QFileInfo& file)
{
    return file.fileName().toStdString() + " " + std::to_string(file.size()) + " "
           + std::to_string(file.lastModified().toMSecsSinceEpoch()) + " "
           + std::to_string(file.metadataChangeTime().toMSecsSinceEpoch());
}

std::filesystem::path indexPath(const QString& folder)
{
    return (folder + "/.index.jsonl").toStdString();
}

/// Reads the entries of the index that are valid and still match their files. Missing entries are
/// rebuilt from the games, so a damaged index is not an error.
GamesByStamp readIndex(const QString& folder, const QFileInfoList& files, const Catalog& catalog)
{
    std::map<std::string, QFileInfo> filesByStamp;
    for (const QFileInfo& file : files)
        filesByStamp.emplace(stampOf(file), file);
    GamesByStamp games;
    try {
        const std::filesystem::path path = indexPath(folder);
        for (const JsonDocument& line :
             JsonDocument::parseAll(host().readTextFile(path), path.string())) {
            const auto file = filesByStamp.find(line.root()["stamp"].toString());
            if (file != filesByStamp.end())
                games.emplace(file->first, SavedGame::fromJson(line.root(), file->second, catalog));
        }
    } catch (const InputError&) {
        return games;
    }
    return games;
}

void writeIndex(const QString& folder, const GamesByStamp& games)
{
    std::string text;
    for (const auto& [stamp, game] : games) {
        if (!game.entry)
            continue; // A later version may be able to read it.
        Json line = game.toJson();
        line["stamp"] = stamp;
        text += line.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
    }
    try {
        host().writeFileSafely(indexPath(folder), text);
    } catch (const InputError&) {
        return; // Without an index, the next listing is only slower.
    }
}

Listing listGames(const QString& folder, GamesByStamp known, const Catalog& catalog)
{
    const QFileInfoList files = autosaveFiles(folder);
    if (known.empty())
        known = readIndex(folder, files, catalog);
    Listing listing;
    bool hasReadAny = false;
    const QDeadlineTimer slice(listingSliceMs);
    for (const QFileInfo& file : files) {
        const std::string stamp = stampOf(file);
        if (const auto found = known.find(stamp); found != known.end()) {
            listing.games.push_back(found->second);
        } else if (hasReadAny && slice.hasExpired()) {
            listing.isComplete = false;
            continue;
        } else {
            listing.games.push_back(SavedGame::read(file, catalog));
            hasReadAny = true;
        }
        listing.byStamp.emplace(stamp, listing.games.back());
    }
    if (hasReadAny)
        writeIndex(folder, listing.byStamp);
    return listing;
}

} // namespace

SavedGames::SavedGames(const Catalog& catalog) : m_catalog(catalog) {}

void SavedGames::refresh(const std::shared_future<void>& written)
{
    m_worker.start(
        [written, folder = autosaveFolder(), known = m_byStamp, &catalog = m_catalog](const Job&) {
            written.wait();
            return listGames(folder, known, catalog);
        },
        [this, written](const Listing& listing) {
            m_games = listing.games;
            m_byStamp = listing.byStamp;
            if (!listing.isComplete)
                refresh(written);
            Q_EMIT changed();
        });
}

std::vector<SavedGame> SavedGames::gamesToContinue(std::size_t maxCount) const
{
    std::vector<SavedGame> offered;
    for (const bool isWorkedOn : {true, false}) {
        for (const SavedGame& game : m_games) {
            if (game.isUnfinished() && game.isWorkedOn == isWorkedOn && offered.size() < maxCount)
                offered.push_back(game);
        }
    }
    return offered;
}

} // namespace glasstable::ui
