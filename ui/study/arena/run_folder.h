#pragma once

#include "ai/evaluation/kept_run.h"

#include <QString>

// The folder in which the window keeps its arena runs, with one file for each.
namespace glasstable::ui {

struct LoadedRuns {
    /// The oldest is first.
    std::vector<KeptRun> runs;
    /// Why a file could not be read. Such a file is skipped, and left as it is.
    Text problem = {};
};

/// Reads the newest runs. It may be called on any thread.
LoadedRuns loadRuns(const Catalog& catalog, const Job& job);
/// Throws InputError.
void storeRun(const KeptRun& run);
/// Does nothing if the run has no file yet. Throws InputError.
void deleteStoredRun(const KeptRun& run);

/// A value for `KeptRun::started`.
std::string timeOfNewRun();
/// When the run was started, as a person reads it.
QString startTimeOf(const KeptRun& run);

} // namespace glasstable::ui
