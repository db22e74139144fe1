#include "tests/bench/feel_bench.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

int main(int argc, char** argv)
{
    // The window must not touch the user's own settings and games.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());

    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == feelFlag) {
        feelTheWindow(QApplication::arguments().value(2));
        return 0;
    }
    glasstable::ui::applyAppearance({});
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
