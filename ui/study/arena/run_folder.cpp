#include "ui/study/arena/run_folder.h"

#include "ui/widgets/host.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QStandardPaths>

namespace glasstable::ui {
namespace {

constexpr int maxRunsLoaded = 100;
/// A larger file could not be read again.
constexpr std::size_t maxRunMiB = 64;

QDir runFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
            + "/glasstable/arena"};
}

QDateTime whenStarted(const KeptRun& run)
{
    return QDateTime::fromString(QString::fromStdString(run.started), Qt::ISODateWithMs);
}

QString fileOfRun(const KeptRun& run)
{
    return runFolder().filePath(whenStarted(run).toUTC().toString("yyyy-MM-dd-HHmmss-zzz")
                                + ".json");
}

} // namespace

LoadedRuns loadRuns(const Catalog& catalog, const Job& job)
{
    const QFileInfoList files = runFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Name);
    LoadedRuns loaded;
    for (const QFileInfo& file : files.last(std::min<qsizetype>(files.size(), maxRunsLoaded))) {
        if (job.stop.stop_requested())
            throw Cancelled();
        const std::string path = file.filePath().toStdString();
        try {
            loaded.runs.push_back(KeptRun::fromFile(host().readTextFile(path), path, catalog));
        } catch (const InputError& error) {
            loaded.problem =
                Text("An earlier arena run could not be read. %1").arg(error.message());
        }
    }
    return loaded;
}

void storeRun(const KeptRun& run)
{
    const std::string text = run.toFile();
    if (text.size() > maxRunMiB << 20U)
        throw InputError(Text("The file is larger than %1 MiB.").arg(maxRunMiB));
    runFolder().mkpath(".");
    host().writeFileSafely(fileOfRun(run).toStdString(), text);
}

void deleteStoredRun(const KeptRun& run)
{
    if (QFile file(fileOfRun(run)); file.exists() && !file.remove())
        throw InputError(
            Text("The file cannot be deleted: %1.").arg(file.errorString().toStdString()))
            .inFile(file.fileName().toStdString());
}

std::string timeOfNewRun()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
}

QString startTimeOf(const KeptRun& run)
{
    return QLocale().toString(whenStarted(run).toLocalTime(), QLocale::ShortFormat);
}

} // namespace glasstable::ui
