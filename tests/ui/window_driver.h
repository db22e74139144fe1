#pragma once

#include "app/gui/library.h"
#include "core/triad/rules.h"
#include "tests/support/helpers.h"
#include "ui/cards/felt_view.h"
#include "ui/inspectors/tree/tree_canvas.h"
#include "ui/inspectors/tree/tree_inspector.h"
#include "ui/match/timeline_strip.h"
#include "ui/shell/main_window.h"
#include "ui/shell/match_page.h"
#include "ui/tables/triad/triad_scene.h"
#include "ui/theme/preferences.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QGraphicsItem>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>

/// Handles events until the condition holds, and fails the test if it never does.
#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, WindowDriver::patience)

namespace glasstable::test {

/// Seeds on which Blue, or Red, makes the first move.
inline constexpr Seed blueStarts = 1;
inline constexpr Seed redStarts = 5;

/// Adds a row of test data, in the column "id", for each game that Home offers.
inline void addHomeGames()
{
    QTest::addColumn<QString>("id");
    for (const ui::GameUi& game : library().gameUis) {
        if (game.page == ui::GameUi::Page::Home)
            QTest::newRow(game.gameId.c_str()) << asQString(game.gameId);
    }
}

/// A window with its own home folder, which tests operate as a person would, with clicks and keys.
class WindowDriver {
public:
    WindowDriver()
    {
        qputenv("XDG_DATA_HOME", m_home.path().toUtf8());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_home.path());
        QApplication::setOrganizationName("glasstable");
        ui::preferences::motion.set(false);
        ui::preferences::speed.set(4);
        ui::preferences::details.set(true);
        reopen();
    }

    /// Simulates quitting the program and starting it again.
    void reopen()
    {
        m_window.reset();
        ui::applySavedAppearance();
        m_window = std::make_unique<ui::MainWindow>(library());
        m_window->resize(1366, 768);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    ui::MainWindow& window() const { return *m_window; }
    ui::MatchController& match() const { return m_window->matchPage()->match(); }
    const Timeline& game() const { return match().timeline(); }
    int ply() const { return game()[game().current()].ply; }
    QString path(const QString& name) const { return m_home.filePath(name); }

    void start(Timeline timeline, ui::Mode mode = ui::Mode::Inspect) const
    {
        m_window->startGame(std::move(timeline), mode);
        settle();
    }

    /// Finds a visible widget. Returns null if there is none.
    template <class Widget = QWidget>
    Widget* find(const QString& name = {}) const
    {
        settle();
        const QList<Widget*> all = m_window->findChildren<Widget*>(name);
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown == all.end() ? nullptr : *shown;
    }

    QString text(const QString& label) const
    {
        const QLabel* found = find<QLabel>(label);
        return found ? found->text() : QString();
    }

    /// All the text in the window during a game, sorted, whether or not it is on the screen.
    QStringList allText() const
    {
        QStringList words;
        for (const QWidget* widget : m_window->findChildren<QWidget*>()) {
            words << widget->toolTip() << widget->accessibleDescription()
                  << widget->property("text").toString()
                  << widget->property("plainText").toString();
            if (const auto* list = qobject_cast<const QAbstractItemView*>(widget)) {
                for (int row = 0; row < list->model()->rowCount(); ++row)
                    words << list->model()->index(row, 0).data().toString();
            }
        }
        for (const QGraphicsItem* item : find<ui::FeltView>()->items())
            words << item->toolTip();
        words.sort();
        return words;
    }

    /// Whether the inspector has finished working out what it shows.
    bool isInspectorIdle() const
    {
        settle();
        return !m_window->matchPage()->explainer().worker().isBusy();
    }

    void click(const QString& button) const
    {
        auto* found = find<QAbstractButton>(button);
        QVERIFY2(found && found->isEnabled(), qPrintable(button));
        QTest::mouseClick(found, Qt::LeftButton, {}, QPoint(10, found->height() / 2));
    }

    void trigger(const QString& menuItem) const
    {
        m_window->findChild<QAction*>(menuItem)->trigger();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        settle();
        QTest::keyClick(m_window->windowHandle(), key, modifiers);
    }

    /// Agrees, if asked, to the game becoming practice.
    void askForHint() const
    {
        press(Qt::Key_H);
        if (find("confirm"))
            click("confirm");
    }

    void choose(const QString& list, const QString& line) const
    {
        auto* box = find<QComboBox>(list);
        QVERIFY(box && box->isEnabled() && box->findText(line) >= 0);
        box->setCurrentText(line);
    }

    /// Answers the open file dialog with a file in the home folder.
    void typeFileName(const QString& name) const
    {
        auto* field = find<QLineEdit>("fileNameEdit");
        QVERIFY(field);
        field->setText(path(name));
        QTest::keyClick(field, Qt::Key_Return);
    }

    QPoint onTable(QPointF scenePoint) const
    {
        return find<ui::FeltView>()->mapFromScene(scenePoint);
    }
    QWidget* felt() const { return find<ui::FeltView>()->viewport(); }
    const ui::TriadScene& triadScene() const
    {
        return dynamic_cast<ui::TriadScene&>(*find<ui::FeltView>()->scene());
    }
    QPoint handCard(Seat seat, int index) const
    {
        return onTable(triadScene().layout().handSlot(seat, index).center());
    }
    void clickCard(Seat seat, int index) const
    {
        QTest::mouseClick(felt(), Qt::LeftButton, {}, handCard(seat, index));
    }
    void clickCell(triad::Cell cell) const
    {
        QTest::mouseClick(felt(), Qt::LeftButton, {}, onTable(ui::cellCentre(cell)));
    }

    void clickBead(NodeId id) const
    {
        auto* strip = find<ui::TimelineStrip>();
        QTest::mouseClick(strip, Qt::LeftButton, {}, strip->beadOf(id).value());
    }

    /// The view that the Triple Triad table is drawing.
    const triad::View& table() const { return triadScene().view(); }
    triad::Cell firstEmptyCell() const { return std::countr_one(table().board.occupied()); }

    /// Waits until a person must choose. False if the game ends instead.
    bool awaitTurn() const
    {
        const auto isOver = [this] { return !game().state().actor(); };
        return QTest::qWaitFor([&] { return isOver() || match().personToMove(game().current()); },
                               patience)
               && !isOver();
    }

    void playFirstCard() const
    {
        clickCard(game().state().actor().value(), 0);
        clickCell(firstEmptyCell());
    }

    /// Waits until the inspector shows a tree of this depth, and returns its browser.
    const ui::TreeBrowser& awaitTree(int depth = 3) const
    {
        const auto isShown = [&] {
            const auto* inspector = find<ui::TreeInspector>();
            return inspector && inspector->isEnabled()
                   && inspector->browser().tree().settings.depth == depth;
        };
        if (!QTest::qWaitFor(isShown, patience))
            qFatal("No tree of depth %d came.", depth);
        return find<ui::TreeInspector>()->browser();
    }

    /// Handles pending events several times, because a layout change reaches only one more parent
    /// widget each time.
    static void settle()
    {
        for (int round = 0; round < 10; ++round) {
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

    /// A timeout in milliseconds, long enough that a busy machine does not fail a test.
    /// PATIENCE_MS=5000 makes a failing test end sooner.
    static inline const int patience = qEnvironmentVariable("PATIENCE_MS", "120000").toInt();

private:
    QTemporaryDir m_home;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace glasstable::test
