#include "core/match/game_file.h"
#include "tests/ui/window_driver.h"

#include <QDialog>
#include <QPushButton>
#include <QToolButton>

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// Such a button would wait, inside the click, for its menu to close.
bool hasMenu(const QWidget* widget)
{
    const auto* tool = qobject_cast<const QToolButton*>(widget);
    const auto* push = qobject_cast<const QPushButton*>(widget);
    return (tool && tool->menu()) || (push && push->menu());
}

void clickAnywhere(const WindowDriver& app, Rng& rng)
{
    const auto x = static_cast<int>(rng.below(app.window().width()));
    const auto y = static_cast<int>(rng.below(app.window().height()));
    QTest::mouseMove(app.window().windowHandle(), {x, y});
    if (!hasMenu(app.window().childAt(x, y)))
        QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, {x, y});
}

void useAnyButton(const WindowDriver& app, Rng& rng)
{
    QList<QAbstractButton*> buttons = app.window().findChildren<QAbstractButton*>();
    buttons.removeIf([](const QAbstractButton* button) {
        return !button->isVisible()
               || hasMenu(button) || QStringList{"rules", "gameRules"}.contains(
                   button->objectName());
    });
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

Timeline gameNumber(int game)
{
    // Four tables for each of three games, then Terima Atau Tolak in three modes, then Bang!
    const int place = game % 18;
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

/// So that games get somewhere.
void playAnyMove(const WindowDriver& app, Rng& rng)
{
    auto* table = app.find<ui::GameTable>();
    if (!table || !app.match().personToMove(app.game().current()))
        return;
    const std::vector<std::string> moves = app.game().state().legalMoves();
    Q_EMIT table->moveChosen(moves[rng.below(moves.size())]);
}

} // namespace

/// Seeded, but the bots answer in their own time, so no two runs are quite alike.
class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomInputLeavesASoundGame()
    {
        const int games = qEnvironmentVariableIsSet("MONKEY_GAMES")
                              ? qEnvironmentVariableIntValue("MONKEY_GAMES")
                              : 18;
        for (int game = 0; game < games; ++game) {
            Rng rng(game);
            const WindowDriver app;
            if (game % 5 == 0)
                app.trigger("motion");
            app.start(gameNumber(game));
            for (int act = 0; act < 150; ++act) {
                const std::size_t kind = rng.below(8);
                if (kind < 3)
                    clickAnywhere(app, rng);
                else if (kind < 5)
                    useAnyButton(app, rng);
                else if (kind < 7)
                    pressAnyKey(app, rng);
                else
                    playAnyMove(app, rng);
                closePopups(app);
                QTest::qWait(1);
            }
            const std::string file = toGameFile(app.game());
            QCOMPARE(toGameFile(fromGameFile(file, "monkey", catalog())), file);
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
