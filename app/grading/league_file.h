#pragma once

#include "ai/evaluation/league/league.h"
#include "ai/evaluation/shard.h"
#include "core/base/json_document.h"

// A league as JSON, for its folder and its shards. docs/formats.md describes both. The functions
// that read throw InputError, and start no program.
namespace glasstable {

Json storedLeaguePlan(const LeaguePlan& plan);
League readLeaguePlan(const JsonField& stored, const Catalog& catalog);
/// Compares two plans that have been stored or read. Says how they differ in the games that they
/// play, or returns an empty Text if they do not.
Text differenceBetweenLeagues(const JsonField& first, const JsonField& second);

Json storedLeg(const League& league, const PlayedLeg& leg);
PlayedLeg readLeg(const JsonField& stored, const League& league);

/// The results of a shard that is complete. It leaves out the moves.
Json leagueShardJson(const League& league, const Shard& shard);
bool isLeagueShard(const JsonField& root);
/// Refuses a shard that is missing, repeated or from another league.
League mergeLeagueShards(const std::vector<JsonDocument>& shards, const Catalog& catalog);

} // namespace glasstable
