#include "app/gui/library.h"
#include "app/gui/render.h"
#include "app/platform/host.h"
#include "core/base/seeds.h"
#include "core/match/named_files.h"
#include "ui/shell/main_window.h"
#include "ui/theme/language.h"
#include "ui/theme/preferences.h"
#include "ui/theme/translated.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFontDatabase>

#include <iostream>

namespace {

using namespace glasstable;
using ui::translated;

constexpr int badInput = 2;

/// What the command line asks to be opened.
struct Launch {
    QString file;
    std::optional<Timeline> game;
    ui::UserFilePtr out;
    QString language;
};

std::vector<std::string> toStrings(const QStringList& list)
{
    std::vector<std::string> strings;
    for (const QString& item : list)
        strings.push_back(item.toStdString());
    return strings;
}

/// Ends the program after --help or --version. Throws InputError.
Launch readArguments(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(translated("Play against an AI, and watch it think."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", translated("A game, a case, a lesson or a problem set to open."), "[FILE]");
    parser.addOptions(
        {{"game", translated("Start this game."), "GAME"},
         {"agent",
          translated("The player in the next seat: human, or an agent. Repeat this for each seat."),
          "AGENT"},
         {"rule", translated("Set a rule option. You can repeat this."), "key=value"},
         {"seed", translated("The game's seed."), "N"},
         {"language", translated("The window's language: en or id."), "CODE"},
         {"out", translated("Save the game here after every move."), "FILE"}});
    if (!parser.parse(arguments))
        throw InputError(Text::plain(parser.errorText().toStdString()));
    parser.process(arguments);

    const QStringList files = parser.positionalArguments();
    if (files.size() + (parser.isSet("game") ? 1 : 0) > 1)
        throw InputError(Text("Give one file, or --game, to open."));
    if (!parser.isSet("game")) {
        for (const char* option : {"agent", "rule", "seed", "out"}) {
            if (parser.isSet(option))
                throw InputError(Text("--%1 goes with --game.").arg(option));
        }
        return {files.value(0), {}, {}, parser.value("language")};
    }
    const Seed seed =
        parser.isSet("seed") ? parseSeed(parser.value("seed").toStdString()) : freshSeed();
    const std::vector<std::string> rules = toStrings(parser.values("rule"));
    const std::vector<std::string> agents = toStrings(parser.values("agent"));
    Setup setup = Setup::parse(library().catalog.find(parser.value("game").toStdString()), rules,
                               agents, seed);
    setup.approvePrograms();
    ui::UserFilePtr out;
    if (!parser.value("out").isEmpty())
        out = ui::host().outputFile(parser.value("out").toStdString(), filesNamedBy(rules, agents));
    return {{}, Timeline(setup), out, parser.value("language")};
}

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

/// Loads the fonts that come with the portable folder.
void addBundledFonts()
{
    const QDir folder(QApplication::applicationDirPath() + "/../share/glasstable/fonts");
    for (const QFileInfo& font : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

int runWindow(int argc, char** argv)
{
    // Without a display Qt would abort, before even --help could be answered.
    const bool isRendering = argc > 1 && std::string_view(argv[1]) == "--render";
    const bool canShow = hasDisplay() && !isRendering;
#ifndef Q_OS_WIN // There, Qt's offscreen platform has no fonts, and the usual one always works.
    if (!canShow)
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("glasstable");
    QApplication::setApplicationName("glasstable");
    QApplication::setApplicationVersion(library().version);
    QApplication::setDesktopFileName("glasstable");
    addBundledFonts();
    if (isRendering) {
        render(QApplication::arguments().mid(2));
        return 0;
    }
    const Launch launch = readArguments(QApplication::arguments());
    if (!canShow)
        throw InputError(
            Text("There is no display to open a window on. glasstable-cli needs none."));

    ui::applySavedAppearance();
    if (!launch.language.isEmpty())
        ui::applyLanguage(launch.language);
    ui::MainWindow window(library());
    if (launch.game)
        window.startGame(*launch.game, ui::Mode::Play, launch.out);
    else if (!launch.file.isEmpty())
        window.openFile(launch.file);

    window.showAsLastTime();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    prepareStandardStreams();
    try {
        return runWindow(argc, argv);
    } catch (const InputError& error) {
        std::cerr << "glasstable: " << error.what() << '\n';
        return badInput;
    }
}
