#include "ui/study/learn/own_lessons.h"

#include "ui/theme/preferences.h"
#include "ui/widgets/host.h"

#include <QDir>
#include <QStandardPaths>

namespace glasstable::ui {

namespace {

using PathList = Preference<QStringList, const char*>;

constexpr PathList rememberedLessons{"rememberedLessons", ""};
/// The files in the lessons folder that the user has taken off the list.
constexpr PathList hiddenLessons{"hiddenLessons", ""};

void setListed(const PathList& list, const QString& path, bool isListed)
{
    QStringList paths = list.get();
    paths.removeAll(path);
    paths.removeAll(QString());
    if (isListed)
        paths << path;
    list.set(paths);
}

QStringList filesInLessonsFolder()
{
    QFileInfoList folders = QDir(lessonsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    folders << QFileInfo(lessonsFolder());
    QStringList paths;
    for (const QFileInfo& folder : folders) {
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.json"}, QDir::Files))
            paths << file.absoluteFilePath();
    }
    return paths;
}

OwnLesson readOwnLesson(const QString& path, const Catalog& catalog)
{
    const std::string name = path.toStdString();
    if (!QFileInfo(path).isFile())
        return {path, {}, Text("The file has been moved or deleted."), true};
    try {
        return {path, std::make_shared<const Lesson>(
                          Lesson::fromFile(host().readTextFile(name), name, catalog))};
    } catch (const InputError& error) {
        return {path, {}, error.cause()};
    }
}

} // namespace

QString lessonsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/glasstable/lessons";
}

void rememberLesson(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return;
    setListed(rememberedLessons, file.absoluteFilePath(), true);
    setListed(hiddenLessons, file.absoluteFilePath(), false);
}

void forgetLesson(const QString& path)
{
    setListed(rememberedLessons, path, false);
    setListed(hiddenLessons, path, filesInLessonsFolder().contains(path));
}

std::vector<OwnLesson> readOwnLessons(const Catalog& catalog)
{
    QStringList paths = rememberedLessons.get() + filesInLessonsFolder();
    paths.removeDuplicates();
    paths.sort(Qt::CaseInsensitive);
    const QStringList hidden = hiddenLessons.get();
    std::vector<OwnLesson> lessons;
    for (const QString& path : paths) {
        if (!path.isEmpty() && !hidden.contains(path))
            lessons.push_back(readOwnLesson(path, catalog));
    }
    return lessons;
}

} // namespace glasstable::ui
