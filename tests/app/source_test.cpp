#include "tests/support/helpers.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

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

QSet<QString> matchesOf(const QString& pattern, const QString& text)
{
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured();
    return found;
}

/// Found without lupdate, which skips some without a word.
QStringList textsIn(const QString& folder)
{
    const QRegularExpression marked(
        "\\b(?:Text|translated)\\(\\s*((?:\"(?:[^\"\\\\]|\\\\.)*\"\\s*)+)\\)");
    QStringList texts;
    for (QString source : sourcesIn(folder)) {
        for (const auto& match :
             marked.globalMatch(source.remove(QRegularExpression("(?m)^\\s*//.*$")))) {
            QString text =
                match.captured(1).trimmed().remove(QRegularExpression("(?<!\\\\)\"\\s+\""));
            texts << text.mid(1, text.size() - 2).replace("\\n", "\n").replace("\\\"", "\"");
        }
    }
    return texts;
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
        forbid("app/platform", "#include \"(?!core/|app/platform/).*");
        forbid("app", "#include [<\"](ui/|Q).*", "^app/(gui|profile)/");
    }

    void onlyThePlatformFolderIncludesTheOperatingSystemsHeaders()
    {
        // Standard and Qt headers have no ".h", so any other header must be a known library's.
        for (const char* layer : {"core", "ai", "ui", "app"})
            forbid(layer,
                   "#include <(csignal>|(?!fmt/|pybind11/|rapidjson/|unicode/|zip\\.h).*\\.h>)",
                   "^app/platform/");
    }

    void theEngineTouchesNoFileAndReadsNoVariable()
    {
        for (const char* layer : {"core", "ai"})
            forbid(layer, "<fstream>|<cstdio>|\\bgetenv\\b|\\b(filesystem|fs)::(?!path\\b)\\w+");
    }

    void theEngineDoesNotDependOnTeaching()
    {
        forbid("ai", "#include \"ai/teaching/.*", "^ai/teaching/");
    }

    void noFoldersIncludeEachOtherInACycle()
    {
        QMap<QString, QSet<QString>> included;
        for (const char* layer : {"core", "ai", "ui", "app"}) {
            const QMap<QString, QString> sources = sourcesIn(layer);
            for (auto source = sources.begin(); source != sources.end(); ++source) {
                const QString folder = QFileInfo(source.key()).path();
                included[folder] += matchesOf("(?<=#include \")[\\w/]+(?=/)", source.value());
                included[folder].remove(folder);
            }
        }
        QVERIFY(included["ui/shell"].contains("ui/match"));
        // Removing the folders that include none of the remaining ones leaves only cycles.
        const auto includesNone = [&included](const QString& folder) {
            return std::ranges::none_of(included.value(folder), [&](const QString& other) {
                return included.contains(other);
            });
        };
        for (qsizetype before = 0; before != included.size();) {
            before = included.size();
            for (const QString& folder : included.keys()) {
                if (includesNone(folder))
                    included.remove(folder);
            }
        }
        QCOMPARE(included.keys().join(' '), "");
    }

    void theWindowsFoldersIncludeOnlyLowerOnes()
    {
        QStringList higher{"theme",  "widgets", "cards", "profile", "inspectors",
                           "tables", "match",   "study", "shell"};
        while (higher.size() > 1) {
            const QString folder = higher.takeFirst();
            forbid("ui/" + folder, "#include \"ui/(" + higher.join('|') + ")/.*");
        }
    }

    void onlyAGamesOwnFoldersAndTheCatalogKnowOfIt()
    {
        for (const GameEntry& entry : catalog().games) {
            const QString id = QString::fromStdString(entry.info().id);
            for (const char* layer : {"core", "ai", "ui", "app"})
                forbid(layer, "[/\"]" + id + "[/\"]", "/" + id + "/|^ai/catalog/|^app/gui/library");
        }
    }

    void noWordsReachAWidgetUntranslated()
    {
        // lupdate finds neither of these.
        for (const char* layer : {"core", "ai", "ui", "app"})
            forbid(layer, "\\bText( \\w+[({]|\\{)\"");
        forbid(
            "ui",
            "(setText|setToolTip|setWindowTitle|setAccessibleName|setPlaceholderText|addItem|addTab"
            "|addAction|makeLabel|makeParagraph|makeButton|\\btr)\\(\\s*\"[^\"]*\"");
        forbid("ui", "(withName\\([^,]*, |makeSpinBox\\()\"\\w*\",\\s*\"[^\"]*\"");
    }

    /// After `./run translations`, a new string is there to be translated.
    void everyStringIsInIndonesian()
    {
        const QTemporaryDir folder;
        const QString catalogue = folder.filePath("id.ts");
        QVERIFY(QFile::copy(root().filePath("resources/translations/id.ts"), catalogue));
        QCOMPARE(QProcess::execute(qEnvironmentVariable("CMAKE", "cmake"),
                                   {"-DLUPDATE=" + qEnvironmentVariable("LUPDATE", "lupdate"),
                                    "-DCATALOGUE=" + catalogue,
                                    "-DSCRATCH=" + folder.filePath("found.ts"), "-P",
                                    root().filePath("resources/translations/refresh.cmake")}),
                 0);

        QFile file(catalogue);
        QVERIFY(file.open(QFile::ReadOnly));
        QXmlStreamReader xml(&file);
        QStringList sources;
        while (!xml.atEnd()) {
            xml.readNext();
            if (xml.isStartElement() && xml.name() == u"source")
                sources << xml.readElementText();
            if (!xml.isStartElement() || xml.name() != u"translation")
                continue;
            QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable(sources.back()));
            const QString words = xml.readElementText();
            QVERIFY2(!(words + sources.back()).contains("!."), qPrintable(sources.back()));
            QVERIFY2(!words.isEmpty()
                         && matchesOf("%\\d", words) == matchesOf("%\\d", sources.back()),
                     qPrintable(sources.back()));
        }
        QVERIFY(!xml.hasError());
        for (const char* layer : {"core", "ai", "ui", "app"}) {
            for (const QString& text : textsIn(layer))
                QVERIFY2(sources.contains(text), qPrintable(text));
        }
    }

    void everyGameHasARulesPage()
    {
        for (const GameEntry& entry : catalog().games) {
            const QString page = test::asQString("resources/pages/en/" + entry.info().id + ".html");
            QVERIFY2(root().exists(page), qPrintable(page + " is missing."));
        }
    }

    void everyPageIsInIndonesianWithTheSamePictures()
    {
        const QString parts = "figure:[\\w-]+|\\{\\w+\\}|%\\d";
        for (const QFileInfo& page :
             QDir(root().filePath("resources/pages/en")).entryInfoList(QDir::Files)) {
            const auto read = [&](const QString& language) {
                return test::asQString(readTextFile(
                    root()
                        .filePath("resources/pages/" + language + "/" + page.fileName())
                        .toStdString()));
            };
            QCOMPARE(matchesOf(parts, read("id")), matchesOf(parts, read("en")));
            QVERIFY2(!read("id").contains(" the "), qPrintable(page.fileName()));
        }
    }
};

QTEST_GUILESS_MAIN(SourceTest)
#include "source_test.moc"
