#include "tests/support/helpers.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace glasstable;

namespace {

QDir root()
{
    return QDir(QDir(QString::fromStdString(test::sourcePath(""))).absolutePath());
}

/// The source files under a folder, by their paths from the project's root().
QMap<QString, QString> sourcesIn(const QString& folder)
{
    QMap<QString, QString> sources;
    QDirIterator files(root().filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString path = files.next();
        sources[root().relativeFilePath(path)] =
            QString::fromStdString(readTextFile(path.toStdString()));
    }
    return sources;
}

/// Fails if a file under `folder`, and not under `except`, matches the pattern.
void forbid(const QString& folder, const QString& pattern, const QString& except = "^$")
{
    const QMap<QString, QString> sources = sourcesIn(folder);
    QVERIFY(!sources.isEmpty());
    for (auto source = sources.begin(); source != sources.end(); ++source) {
        const QRegularExpressionMatch match = QRegularExpression(pattern).match(source.value());
        QVERIFY2(!match.hasMatch() || source.key().contains(QRegularExpression(except)),
                 qPrintable(source.key() + ": " + match.captured()));
    }
}

} // namespace

/// What the code's shape promises, checked by reading it.
class SourceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void includesRunOneWay()
    {
        forbid("core", "#include [<\"](ai/|ui/|app/|Q).*");
        forbid("ai", "#include [<\"](ui/|app/|Q).*");
        forbid("ui", "#include \"app/.*");
        forbid("app", "#include [<\"](ui/|Q).*", "^app/(gui|profile)/");
    }

    void onlyAGamesOwnFoldersAndTheCatalogKnowOfIt()
    {
        for (const GameEntry& entry : catalog().games) {
            const QString id = QString::fromStdString(entry.info().id);
            for (const char* layer : {"core", "ai", "ui", "app"})
                forbid(layer, "[/\"]" + id + "[/\"]", "/" + id + "/|^app/catalog|^app/gui/library");
        }
    }

    void noWordsReachAWidgetUntranslated()
    {
        forbid(
            "ui",
            "(setText|setToolTip|setWindowTitle|setAccessibleName|setPlaceholderText|addItem|addTab"
            "|addAction|makeLabel|makeParagraph|makeButton|\\btr)\\(\\s*\"[^\"]*\"");
    }

    void lupdateFindsTheTextsOfEveryLayer()
    {
        const QTemporaryDir folder;
        const QString catalogue = folder.filePath("all.ts");
        QProcess lupdate;
        lupdate.start(qEnvironmentVariable("LUPDATE", "lupdate"),
                      {"-tr-function-alias", "QT_TRID_NOOP+=Text,QT_TRID_NOOP+=translated",
                       root().filePath("core"), root().filePath("ai"), root().filePath("ui"), "-ts",
                       catalogue});
        QVERIFY(lupdate.waitForFinished(120'000));
        const QString found = QString::fromStdString(readTextFile(catalogue.toStdString()));
        for (const char* text :
             {"The game is over.", "① %1 is already sure of %2 with %3.", "Next cut", "Why not…?"})
            QVERIFY2(found.contains("id=\"" + QString(text) + "\""), text);
    }
};

QTEST_GUILESS_MAIN(SourceTest)
#include "source_test.moc"
