#pragma once

#include "app/profile/database.h"

#include <QJsonObject>

// The profile's tables, and every change that can be made to them. These are the two functions of a
// ProfileFile::Schema.
namespace glasstable {

void prepareProfile(Database& database);
/// The key "change" gives the kind of change. A change names its player, because a new player may
/// get different ids in the file and in a copy of it.
bool changeProfile(Database& database, const QJsonObject& change);

} // namespace glasstable
