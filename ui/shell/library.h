#pragma once

#include "core/match/catalog.h"
#include "ui/tables/game_table.h"

#include <algorithm>

namespace glasstable::ui {

/// What the window needs from the program: the games, and a face for each.
struct Library {
    const Catalog& catalog;
    std::vector<GameFace> faces;
    QString version;
    std::function<std::unique_ptr<Profile>()> openProfile;

    const GameFace& faceOf(const GameEntry& entry) const
    {
        return *std::ranges::find(faces, entry.info().id, &GameFace::gameId);
    }
};

} // namespace glasstable::ui
