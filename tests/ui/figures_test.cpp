#include "tests/ui/window_driver.h"
#include "ui/inspectors/bayes/bayes_inspector.h"
#include "ui/match/board_picture.h"
#include "ui/match/export_menu.h"
#include "ui/match/trace_view.h"

#include <QProcess>
#include <QTabBar>

using namespace glasstable;
using namespace glasstable::test;
using Kind = ui::Question::Kind;

namespace {

const ui::Explainer& explainerIn(const WindowDriver& app)
{
    return app.window().matchPage()->explainer();
}

/// A game of Bang! in which seat 0 is a person, for whom a bot has played so far.
Timeline bangAtPersonsTurn()
{
    Timeline game =
        newGame("bang", {}, {"human", "genetic", "genetic", "genetic", "genetic", "genetic"}, 11);
    while (game.size() < 40 || game.state().actor() != 0 || game.state().legalMoves().size() < 2)
        game.play(decide(game, "genetic", false).move, Chooser::person());
    return game;
}

QImage savedPicture(const WindowDriver& app)
{
    QFile::remove(app.path("figure.png"));
    app.find<ui::TraceView>()->exportMenu().saveTo(app.path("figure.png"), false);
    return QImage(app.path("figure.png"));
}

} // namespace

/// Exported figures, the search of a position on request, and the inspector of Bayes' rule.
class FiguresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void svgHoldsOutlinesInPlaceOfText()
    {
        const WindowDriver app;
        const TracePtr tree = decide(triadGame({}, {}, blueStarts), "alphabeta").traces.front();
        const QByteArray whole = ui::exported(tree, {}, {"svg"});
        const QByteArray bare = ui::exported(tree, {}, {.format = "svg", .hasCaption = false});
        QVERIFY(whole.trimmed().endsWith("</svg>"));
        QVERIFY(!whole.contains("<text"));
        QVERIFY(whole.count("<path") > bare.count("<path"));
    }

    void theMenuAddsTheBoardAndDropsTheCaption()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, redStarts));
        QVERIFY(app.awaitTurn());
        app.awaitTree();
        const QSize whole = savedPicture(app).size();
        app.trigger("withCaption");
        const QSize bare = savedPicture(app).size();
        QVERIFY(bare.height() > 0 && bare.height() < whole.height());
        app.trigger("withBoard");
        QVERIFY(savedPicture(app).width() > bare.width() + 1000);
    }

    void aBoardDoesNotDependOnHiddenCards()
    {
        const WindowDriver app;
        const auto board = [](Seed seed, Observers observers) {
            const Timeline game = newGame("kartu100", {}, {"human", "saver"}, seed);
            return std::pair(game.state().view(observers),
                             ui::boardPicture(library().uiOf(*game.setup().entry), game,
                                              Timeline::root, observers, 0));
        };
        const auto [view, picture] = board(1, {});
        Seed other = 2;
        while (!board(other, {}).first->equals(*view))
            QVERIFY(++other < 20);
        QVERIFY(board(other, {}).second == picture);
        QVERIFY(board(other, Observers::of(0)).second != board(1, Observers::of(0)).second);
    }

    void theCommandLineAddsTheBoardAndDropsTheCaption()
    {
        const QTemporaryDir folder;
        const QString program = QFileInfo(qEnvironmentVariable("GLASSTABLE_WINDOW")).path();
        const auto run = [&](const QStringList& arguments) {
            QFile::remove(folder.filePath("a.png"));
            const int status = QProcess::execute(
                program + "/glasstable-cli",
                QStringList{"export", "--out", folder.filePath("a.png")} + arguments);
            return std::pair(status, QImage(folder.filePath("a.png")).size());
        };
        const QString cases = asQString(sourcePath("tests/cases/tolak-values.jsonl"));
        const QSize whole = run({cases, "--agent", "tpk"}).second;
        const QSize bare = run({cases, "--agent", "tpk", "--no-caption"}).second;
        QVERIFY(bare.height() > 0 && bare.height() < whole.height());
        QVERIFY(run({cases, "--agent", "tpk", "--board"}).second.width() > whole.width() + 1000);
        QCOMPARE(run({"--tree", "(1 2)", "--board"}).first, 2);
    }

    void anEmptyPanelOffersToSearchThePosition()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, blueStarts), ui::Mode::Play);
        app.click("searchButton");
        app.click("cancel");
        QVERIFY(!app.game().isPractice() && explainerIn(app).question().kind == Kind::Nothing);

        app.click("searchButton");
        app.click("confirm");
        app.awaitTree();
        QVERIFY(app.game().isPractice() && explainerIn(app).question().kind == Kind::Search);
        QCOMPARE(app.ply(), 0);
        app.playFirstCard();
        QVERIFY(explainerIn(app).question().kind != Kind::Search);
    }

    void aSearchOfAHiddenHandNeedsInspect()
    {
        const WindowDriver app;
        app.start(triadGame({"open=false"}, {}, redStarts), ui::Mode::Play);
        QVERIFY(app.awaitTurn());
        app.match().goTo(Timeline::root);
        const auto* search = app.window().findChild<QAction*>("searchPosition");
        QVERIFY(!search->isEnabled() && !app.find("searchButton"));

        app.trigger("inspectMode");
        app.click("confirm");
        app.trigger("searchPosition");
        QVERIFY(explainerIn(app).question().kind == Kind::Search);
        QVERIFY(explainerIn(app).showsSecrets());
        app.trigger("playMode");
        QVERIFY(explainerIn(app).question().kind != Kind::Search);
        QVERIFY(!search->isEnabled());
    }

    void bayesRuleInPlayUsesOnlyThePersonsKnowledge()
    {
        const WindowDriver app;
        app.start(bangAtPersonsTurn(), ui::Mode::Play);
        EVENTUALLY(app.isInspectorIdle() && app.find<QTabBar>());
        app.find<QTabBar>()->setCurrentIndex(app.find<QTabBar>()->count() - 1);
        const auto* inspector = app.find<ui::BayesInspector>();
        QVERIFY(inspector);
        QVERIFY(explainerIn(app).boardObservers() == Observers::of(0));

        const auto& trace = dynamic_cast<const BayesTrace&>(*explainerIn(app).traces().back());
        const ViewPtr view = app.game().state().view(Observers::of(0));
        Seat hidden = 0;
        for (Seat seat = 0; seat < 6; ++seat) {
            if (!view->role(seat)) {
                QVERIFY(trace.possibleRoles(seat).size() > 1);
                hidden = seat == trace.steps[1].seat ? hidden : seat;
            }
        }
        inspector->stepBar()->goTo(1);
        QVERIFY(app.text("evidence").startsWith("Evidence 1: "));
        auto* seats = app.find<QComboBox>("bayesSeat");
        seats->setCurrentIndex(seats->findData(hidden));
        const auto& posterior = trace.steps[1].posterior[hidden];
        const QString working = app.find("bayesRows")->accessibleDescription();
        QVERIFY2(working.contains(QString::number(std::ranges::max(posterior), 'f', 4)),
                 qPrintable(working));
        QVERIFY(!app.game().isPractice());
    }
};

QTEST_MAIN(FiguresTest)
#include "figures_test.moc"
