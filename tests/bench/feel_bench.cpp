#include "tests/bench/feel_bench.h"

#include "app/gui/library.h"
#include "tests/bench/peak_memory.h"
#include "ui/cards/game_table.h"
#include "ui/shell/main_window.h"
#include "ui/shell/match_page.h"
#include "ui/theme/preferences.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QProcess>
#include <QTimer>

#include <benchmark/benchmark.h>

#include <ctime>
#include <iostream>

namespace {

using namespace glasstable;

void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Presses Enter on a table that waits for its player, as Bang! does while it shows the role.
void dismissIntroduction(ui::MatchPage& page)
{
    auto* table = page.findChild<ui::GameTable*>();
    QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
    if (page.match().isHeldBy(table))
        QApplication::sendEvent(table, &enter);
}

/// The person moves at random, until the game ends or for 40 moves. Gives the longest stall.
qint64 playAsAPerson(ui::MatchController& match)
{
    qint64 longestStall = 0;
    QElapsedTimer sinceTick;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout,
                     [&] { longestStall = std::max(longestStall, sinceTick.restart()); });
    sinceTick.start();
    tick.start(1);
    Rng rng(1);
    const Timeline& game = match.timeline();
    for (int made = 0; game.state().actor(); runEventsFor(300)) {
        if (!match.personToMove(game.current()))
            continue;
        if (++made > 40)
            break;
        const std::vector<std::string> moves = game.state().legalMoves();
        match.play(game.current(), moves[rng.below(moves.size())], Chooser::person());
    }
    return longestStall;
}

QByteArray outputOfAFreshProcess(const char* game)
{
    QProcess process;
    process.start(QApplication::applicationFilePath(), {feelFlag, game});
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

/// Times a new process until it has painted Home and exited.
void startToHome(benchmark::State& state)
{
    while (state.KeepRunning())
        outputOfAFreshProcess("");
}

/// A quick game, with the inspector open and the cards animated.
void anOrdinaryGame(benchmark::State& state, const char* game)
{
    QByteArrayList figures;
    while (state.KeepRunning())
        figures = outputOfAFreshProcess(game).split(' ');
    state.counters["longest_stall_ms"] = figures.value(0).toDouble();
    state.counters["peak_MB"] = figures.value(1).toDouble();
    state.counters["idle_cpu_percent"] = figures.value(2).toDouble();
    state.counters["open_ms"] = figures.value(3).toDouble();
}

void once(benchmark::internal::Benchmark* each)
{
    each->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}

BENCHMARK(startToHome)->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(anOrdinaryGame, triad, "triad")->Apply(once);
BENCHMARK_CAPTURE(anOrdinaryGame, kartu100, "kartu100")->Apply(once);
BENCHMARK_CAPTURE(anOrdinaryGame, capsa, "capsa")->Apply(once);
BENCHMARK_CAPTURE(anOrdinaryGame, tolak, "tolak")->Apply(once);
BENCHMARK_CAPTURE(anOrdinaryGame, bang, "bang")->Apply(once);

} // namespace

void feelTheWindow(const QString& game)
{
    ui::applySavedAppearance();
    ui::MainWindow window(library());
    window.resize(1366, 768);
    window.show();
    QApplication::processEvents();
    window.repaint();
    if (game.isEmpty())
        return;

    const Setup setup = Setup::parse(library().catalog.find(game.toStdString()), {}, {}, 4);
    runEventsFor(1000); // A person takes at least this long to choose a game.
    QElapsedTimer opening;
    opening.start();
    window.startGame(Timeline(setup));
    QApplication::processEvents();
    window.repaint();
    const qint64 timeToOpen = opening.elapsed();
    dismissIntroduction(*window.matchPage());
    window.matchPage()->match().setPace(100);
    const qint64 longestStall = playAsAPerson(window.matchPage()->match());

    // Idle, with a move to make.
    window.startGame(Timeline(setup));
    dismissIntroduction(*window.matchPage());
    const ui::MatchController& match = window.matchPage()->match();
    while (!match.personToMove(match.timeline().current()))
        runEventsFor(100);
    runEventsFor(3000);
    constexpr int idleSeconds = 5;
    const std::clock_t before = std::clock();
    runEventsFor(1000 * idleSeconds);
    const double busySeconds = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;

    std::cout << longestStall << ' ' << peakMemoryMB() << ' ' << 100 * busySeconds / idleSeconds
              << ' ' << timeToOpen;
}
