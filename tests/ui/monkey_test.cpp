#include "core/match/game_file.h"
#include "tests/ui/window_driver.h"
#include "ui/study/agents/agents_page.h"
#include "ui/widgets/tile.h"

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#ifdef GLASSTABLE_SANITIZED
#include <sanitizer/allocator_interface.h>
#else
#include <malloc.h>
#endif

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// Clicking a button that has a menu would block until the menu closes.
bool hasMenu(const QWidget* widget)
{
    const auto* tool = qobject_cast<const QToolButton*>(widget);
    const auto* push = qobject_cast<const QPushButton*>(widget);
    return (tool && tool->menu()) || (push && push->menu());
}

void clickAnywhere(const WindowDriver& app, Rng& rng)
{
    QWindow* window = app.window().windowHandle();
    const auto x = static_cast<int>(rng.below(window->width()));
    const auto y = static_cast<int>(rng.below(window->height()));
    QTest::mouseMove(window, {x, y});
    if (!hasMenu(app.window().childAt(x, y)))
        QTest::mouseClick(window, Qt::LeftButton, {}, {x, y});
}

void useAnyButton(const WindowDriver& app, Rng& rng)
{
    QList<QAbstractButton*> buttons = app.window().findChildren<QAbstractButton*>();
    buttons.removeIf([](const QAbstractButton* button) {
        return !button->isVisible() || hasMenu(button)
               || QStringList{"rules", "gameRules"}.contains(button->objectName());
    });
    if (!buttons.isEmpty())
        buttons[static_cast<qsizetype>(rng.below(buttons.size()))]->click();
}

void pressAnyKey(const WindowDriver& app, Rng& rng)
{
    const std::array keys{
        Qt::Key_1,      Qt::Key_2,  Qt::Key_4,    Qt::Key_Return, Qt::Key_Escape, Qt::Key_Left,
        Qt::Key_Right,  Qt::Key_Up, Qt::Key_Down, Qt::Key_F6,     Qt::Key_A,      Qt::Key_C,
        Qt::Key_PageUp, Qt::Key_N,  Qt::Key_P,    Qt::Key_S,      Qt::Key_Space,  Qt::Key_E};
    const Qt::Key key = keys[rng.below(keys.size())];
    app.press(key, rng.below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
}

void closePopups(const WindowDriver& app)
{
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    for (QDialog* dialog : app.window().findChildren<QDialog*>())
        dialog->reject();
    app.window().activateWindow();
}

/// Seats a person, and agents that are drawn from all of the game's agents.
Timeline drawnTable(const GameEntry& entry, Seed seed)
{
    Rng rng(seed);
    for (;;) {
        std::vector<std::string> seats(entry.defaultSeats.size());
        for (std::string& seat : seats)
            seat = entry.agents[rng.below(entry.agents.size())].name;
        seats[rng.below(seats.size())] = humanSeat;
        try {
            return newGame(entry.info().id, {}, seats, seed);
        } catch (const InputError&) {
            continue; // Some agents can take only one of the seats.
        }
    }
}

constexpr int kindsOfTable = 30;

Timeline gameNumber(int game)
{
    // Four tables for each of three games, then Terima Atau Tolak in three modes, then Bang!, and
    // then every game with any of its agents.
    const int place = game % kindsOfTable;
    if (place >= 18)
        return drawnTable(catalog().games[game % catalog().games.size()], game);
    if (place >= 15) {
        const std::array<std::vector<std::string>, 3> tables{
            {{},
             {"human", "random", "human", "random"},
             {"random", "random", "random", "random", "random"}}};
        const std::array characters{"character=sid-ketchum", "character=jesse-jones",
                                    "character=kit-carlson"};
        return newGame("bang", {characters.at(place - 15)}, tables.at(place - 15), game);
    }
    if (place >= 12) {
        const std::array modes{"mode=duel", "mode=pesta", "mode=arena"};
        return newGame("tolak", {modes.at(place - 12)}, {}, game);
    }
    const std::array<std::array<const char*, 3>, 3> bots{
        {{"triad", "alphabeta", "alphabeta:depth=5"},
         {"kartu100", "defensive", "aggressive"},
         {"capsa", "genetic", "alternative"}}};
    const auto [id, bot, otherBot] = bots[game % 3];
    const std::array<std::vector<std::string>, 4> tables{
        {{"human", bot}, {"human", "human"}, {otherBot, "human"}, {"random", bot}}};
    const std::array<std::vector<std::string>, 3> rules{
        {{game % 2 == 0 ? "open=true" : "open=false", "same=true", "sudden_death=true"},
         {"preset=paper", "start=90"},
         {"deals=2", "ending=play_on"}}};
    std::vector<std::string> seats = tables[game % 4];
    seats.resize(game % 3 == 0 ? 2 : 3, otherBot);
    return newGame(id, rules[game % 3], seats, game);
}

/// Plays a legal move, because random clicks alone rarely advance a game.
void playAnyMove(const WindowDriver& app, Rng& rng)
{
    auto* table = app.find<ui::GameTable>();
    if (!table || !app.match().personToMove(app.game().current()))
        return;
    const std::vector<std::string> moves = app.game().state().legalMoves();
    Q_EMIT table->moveChosen(moves[rng.below(moves.size())]);
}

void rewindAnywhere(const WindowDriver& app, Rng& rng)
{
    if (app.find<ui::GameTable>())
        app.match().goTo(static_cast<NodeId>(rng.below(app.game().size())));
}

void resizeAtRandom(const WindowDriver& app, Rng& rng)
{
    const auto width = static_cast<int>(800 + rng.below(800));
    app.window().resize(width, static_cast<int>(560 + rng.below(400)));
}

/// Leaves out the commands that write files or start programs.
void useAnyCommand(const WindowDriver& app, Rng& rng)
{
    const std::array commands{"learnPage",   "arenaPage",   "editPosition", "makeExercise",
                              "present",     "lightTheme",  "largerText",   "defaultTextSize",
                              "language_id", "language_en", "toggleReview", "toggleBreakpoints",
                              "toggleLog",   "hint",        "undo",         "motion"};
    if (auto* action = app.window().findChild<QAction*>(commands[rng.below(commands.size())]))
        action->trigger();
}

void typeAnything(const WindowDriver& app, Rng& rng)
{
    const std::array words{"3", "-1", "((1 2) 9", "3d", "{", "99999999999", "<b>", " "};
    QList<QLineEdit*> fields = app.window().findChildren<QLineEdit*>();
    fields.removeIf([](const QLineEdit* field) { return !field->isVisible(); });
    if (!fields.isEmpty()) {
        QLineEdit* field = fields[static_cast<qsizetype>(rng.below(fields.size()))];
        QTest::keyClicks(field, words[rng.below(words.size())]);
    }
}

void actAtRandom(const WindowDriver& app, Rng& rng)
{
    using Act = void (*)(const WindowDriver&, Rng&);
    const std::array<std::pair<Act, std::size_t>, 8> percentages{{{clickAnywhere, 30},
                                                                  {useAnyButton, 20},
                                                                  {pressAnyKey, 22},
                                                                  {playAnyMove, 18},
                                                                  {typeAnything, 4},
                                                                  {rewindAnywhere, 2},
                                                                  {resizeAtRandom, 2},
                                                                  {useAnyCommand, 2}}};
    std::size_t roll = rng.below(100);
    for (const auto& [act, percent] : percentages) {
        if (roll < percent) {
            act(app, rng);
            return;
        }
        roll -= percent;
    }
}

void actOften(const WindowDriver& app, Rng& rng, int count)
{
    for (int act = 0; act < count; ++act) {
        actAtRandom(app, rng);
        closePopups(app);
        QTest::qWait(1);
    }
}

/// Opens a lesson, an exercise or a lab.
void openAnyTileOfLearn(const WindowDriver& app, Rng& rng)
{
    app.trigger("learnPage");
    QList<QPushButton*> tiles = app.window().findChildren<QPushButton*>();
    tiles.removeIf(
        [](const QPushButton* button) { return !dynamic_cast<const ui::Tile*>(button); });
    if (!tiles.isEmpty())
        tiles[static_cast<qsizetype>(rng.below(tiles.size()))]->click();
}

void openFromHome(const WindowDriver& app, const char* button)
{
    app.trigger("home");
    // A question about unsaved changes may keep the window where it is.
    if (auto* found = app.find<QAbstractButton>(button))
        found->click();
}

void auditAnyAgent(const WindowDriver& app, Rng& rng)
{
    openFromHome(app, "yourAgents");
    const GameEntry& entry = catalog().games[rng.below(catalog().games.size())];
    const AgentSpec agent = entry.agent(entry.levels[rng.below(entry.levels.size())].agent);
    if (auto* page = app.find<ui::AgentsPage>())
        Q_EMIT page->auditRequested(entry, agent);
}

/// Opens one of the pages beside the games. Random clicks rarely lead to them.
void openPageNumber(const WindowDriver& app, int number, Rng& rng)
{
    const std::array buttons{"classPage", "yourAgents", "statistics", "showMyGames"};
    // Eleven has no factor in common with the number of tables, so each page follows each table.
    const auto place = static_cast<std::size_t>(number % 11);
    if (place < buttons.size())
        openFromHome(app, buttons.at(place));
    else if (place == buttons.size())
        auditAnyAgent(app, rng);
    else
        openAnyTileOfLearn(app, rng);
    closePopups(app);
}

/// The heap memory in use. The size of the process would include a sanitizer's freed blocks.
double heapMB()
{
#ifdef GLASSTABLE_SANITIZED
    return static_cast<double>(__sanitizer_get_current_allocated_bytes()) / 1e6;
#else
    return static_cast<double>(mallinfo2().uordblks) / 1e6;
#endif
}

} // namespace

/// Sends random input to the window. The input is seeded, but the bots' timing varies, so no two
/// runs are the same. It starts at game MONKEY_SEED, plays each kind of table once with a visit to
/// another page after it, and continues until MONKEY_MINUTES have passed.
class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomInputLeavesAValidGame()
    {
        const QDeadlineTimer end(qEnvironmentVariableIntValue("MONKEY_MINUTES") * 60'000LL);
        const int first = qEnvironmentVariableIntValue("MONKEY_SEED");
        const WindowDriver app;
        // A word that is typed as a path must lead into the test's own folder.
        QVERIFY(QDir::setCurrent(app.path({})));
        for (int game = first; game < first + kindsOfTable || !end.hasExpired(); ++game) {
            Rng rng(game);
            app.start(gameNumber(game));
            actOften(app, rng, 150);
            const std::string file = toGameFile(app.game());
            QCOMPARE(toGameFile(fromGameFile(file, "monkey", catalog())), file);
            openPageNumber(app, game, rng);
            actOften(app, rng, 40);
            if ((game + 1) % kindsOfTable == 0)
                qInfo("After game %d: %.0f MB, %d widgets", game, heapMB(),
                      static_cast<int>(QApplication::allWidgets().size()));
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
