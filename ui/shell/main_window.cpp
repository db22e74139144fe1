#include "ui/shell/main_window.h"

#include "core/base/seeds.h"
#include "ui/match/export_menu.h"
#include "ui/match/match_tools.h"
#include "ui/match/result_banner.h"
#include "ui/match/table_presenter.h"
#include "ui/match/trace_view.h"
#include "ui/shell/home_page.h"
#include "ui/shell/last_setup.h"
#include "ui/shell/match_page.h"
#include "ui/shell/new_game_dialog.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/opponent_ladder.h"
#include "ui/shell/top_bar.h"
#include "ui/study/coach/coach_page.h"
#include "ui/study/debug/debug_drawer.h"
#include "ui/study/exercises/exercise_page.h"
#include "ui/study/learn/own_lessons.h"
#include "ui/study/lessons/lesson_page.h"
#include "ui/theme/language.h"
#include "ui/theme/preferences.h"
#include "ui/theme/seat_names.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QCloseEvent>
#include <QDialog>
#include <QScreen>
#include <QStackedWidget>

namespace glasstable::ui {
namespace {

constexpr Preference<QByteArray, const char*> windowGeometry{"windowGeometry", ""};

} // namespace

MainWindow::MainWindow(const Library& library)
    : m_library(library), m_files(library.catalog, this), m_scorekeeper(library),
      m_arena(library.catalog)
{
    followAppearance(*this);
    setWindowIcon(QIcon(":/art/logo.svg"));
    setMinimumSize(800, 560);
    connect(&m_files, &GameFiles::opened, this, &MainWindow::showFile);
    connect(&m_files, &GameFiles::tableRequested, this, [this] { showPage(m_match); });
    connect(&m_files, &GameFiles::closeRequested, this, &QWidget::close);
    connect(&m_files.savedGames(), &SavedGames::changed, this,
            [this] { m_home->showSavedGames(m_files.savedGames()); });
    connect(&m_files, &GameFiles::saved, this,
            [this](const Text& news) { m_notice->showBriefly(news); });
    connect(&m_files, &GameFiles::announced, this, &MainWindow::notify);
    connect(&m_scorekeeper, &Scorekeeper::failed, this, &MainWindow::notify);
    connect(&m_scorekeeper, &Scorekeeper::settled, this,
            [this](const QString& gameKey, const Text& news) {
                if (keyOf(m_match->match().setup()) == gameKey)
                    m_match->showCampaignNews(news,
                                              m_library.uiOf(gameInView()).campaign.value().title);
            });
    connect(&m_scorekeeper, &Scorekeeper::climbed, this,
            [this](const Text& news) { m_match->showCampaignNews(news, Text("Ladder")); });
    makeInterface();
    showHome();
}

MainWindow::~MainWindow()
{
    const QSignalBlocker quiet(SeatNames::instance());
    SeatNames::instance().clear();
}

void MainWindow::showAsLastTime()
{
    if (restoreGeometry(windowGeometry.get())) {
        show();
        return;
    }
    const QSize room = screen()->availableSize();
    const QSize preferred(1366, 768);
    resize(preferred.expandedTo(room * 0.8).boundedTo(room));
    if (room.height() <= preferred.height())
        showMaximized();
    else
        show();
}

void MainWindow::makeInterface()
{
    m_bar = new TopBar;
    m_pages = new QStackedWidget;
    m_home = new HomePage(m_library);
    m_pages->addWidget(m_home);
    m_notice = new NoticeBar;
    connect(m_notice, &NoticeBar::dismissed, this, [this] { m_isTroubleDismissed = true; });
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(makeColumn({m_bar, m_notice, {m_pages, 1}}, 0));
    connectCommands();
    connectHome();
}

void MainWindow::switchLanguage(const QString& code)
{
    setPresenting(false);
    preferences::language.set(code);
    applyLanguage(code);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    const QWidget* shown = m_pages->currentWidget();
    const bool showsProfile = shown == std::exchange(m_profilePage, nullptr);
    const StudyPage* study = std::exchange(m_studyPage, nullptr);
    const StudyPage* editor = std::exchange(m_editor, nullptr);
    MatchPage* match = std::exchange(m_match, nullptr);
    // It is deleted later, because one of its own actions called this function.
    QWidget* old = takeCentralWidget();
    old->hide();
    old->deleteLater();

    makeInterface();
    if (editor && editor != study)
        attempt([&] { showStudyPage(editor->remade()); });
    if (match) {
        showGame(match->match().timeline(), match->mode());
        if (match->match().isPaused())
            m_match->match().setPaused(true);
        if (!match->findChild<TablePresenter*>()->result().isHidden())
            m_match->findChild<TablePresenter*>()->showResult();
    }
    if (shown != match)
        showHome();
    if (study)
        attempt([&] { showStudyPage(study->remade()); });
    else if (showsProfile)
        showProfilePage(m_makeProfilePage);
}

void MainWindow::startGame(Timeline timeline, Mode mode, UserFilePtr mirror)
{
    m_files.beginPlaying(timeline, std::move(mirror));
    showGame(std::move(timeline), mode);
}

void MainWindow::viewGame(const Timeline& timeline)
{
    m_files.beginViewing(timeline);
    showGame(timeline, Mode::Inspect);
}

void MainWindow::openFile(const QString& path)
{
    m_files.open(path);
}

void MainWindow::showFile(const OpenedFile& file, const QString& path)
{
    attempt([&] {
        if (const auto* game = std::get_if<OpenedGame>(&file)) {
            showGame(game->timeline, game->file ? Mode::Play : Mode::Inspect);
            return;
        }
        if (std::holds_alternative<std::shared_ptr<const Lesson>>(file))
            rememberLesson(path);
        const SeatNames::Suspension colours;
        if (const auto* problems = std::get_if<OpenedProblems>(&file))
            showStudyPage(
                ExercisePage::assigned(studyContext(), problems->text, path.toStdString()));
        else
            showStudyPage(
                new LessonPage(studyContext(), std::get<std::shared_ptr<const Lesson>>(file)));
    });
}

void MainWindow::saveTo(const QString& path)
{
    m_files.saveTo(path);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_presentation) // A presentation fills the screen only while it lasts.
        windowGeometry.set(saveGeometry());
    event->setAccepted(m_files.prepareToClose());
}

void MainWindow::showGame(Timeline timeline, Mode mode)
{
    bool isForCards = false;
    attempt([&] {
        isForCards = m_scorekeeper.isStaked(timeline.setup());
        const bool isUnfinished = timeline[timeline.line().back()].state->actor().has_value();
        if (!isForCards && isUnfinished && m_scorekeeper.isAlreadyKnown(timeline.setup()))
            timeline.markAsPractice();
    });
    if (m_match) {
        m_match->match().disconnect(this);
        // The old page is deleted later, because one of its buttons may have called this function.
        m_match->hide();
        m_match->deleteLater();
        delete m_match->tools();
    }
    nameSeats(timeline.setup(), isForCards ? Mode::Play : mode);
    m_match = new MatchPage(std::move(timeline), m_library, mode, isForCards);
    connect(static_cast<MatchTools*>(m_match->tools()), &MatchTools::viewpointChanged, this,
            [this] { nameSeats(m_match->match().setup(), m_match->mode()); });
    connect(&m_match->match(), &MatchController::playersChanged, this,
            [this] { nameSeats(m_match->match().setup(), m_match->mode()); });
    const auto save = [this] { m_files.autosave().update(m_match->match().timeline()); };
    connect(&m_match->match(), &MatchController::edited, this, save);
    connect(&m_files.autosave(), &Autosave::savingChanged, &m_match->match(),
            &MatchController::setSaving);
    m_match->match().setSaving(m_files.autosave().isSaving());
    connect(m_match, &MatchPage::rematchRequested, this, &MainWindow::rematch);
    connect(m_match, &MatchPage::campaignRequested, this, [this] {
        if (OpponentLadder(m_library, gameInView()).rungOf(m_match->match().setup()))
            showLadder(gameInView());
        else
            showCampaign(gameInView());
    });
    connect(&m_match->match(), &MatchController::finished, this,
            [this] { m_scorekeeper.record(m_match->match().timeline()); });
    connect(&m_match->match(), &MatchController::becamePractice, this,
            [this] { m_scorekeeper.rememberPractice(m_match->match().setup()); });
    if (m_match->match().timeline().isPractice())
        m_scorekeeper.rememberPractice(m_match->match().setup());
    connect(m_match, &MatchPage::failed, this, &MainWindow::notify);
    connect(&m_match->drawer(), &DebugDrawer::announced, this, &MainWindow::notify);
    connect(&m_match->drawer(), &DebugDrawer::pageRequested, this, &MainWindow::showStudyPage);
    m_bar->setTools(m_match->tools());
    m_pages->addWidget(m_match);
    showPage(m_match);
    save();
    if (const Timeline& game = m_match->match().timeline(); !game.state().actor())
        m_scorekeeper.settle(game);
}

void MainWindow::showHome()
{
    m_files.refreshSavedGames();
    m_home->offerTable(m_match != nullptr);
    showPage(m_home);
    attempt([this] { m_home->showProfile(profile()); });
}

void MainWindow::showPage(QWidget* page)
{
    const bool isGame = page == m_match;
    m_notice->hide();
    // A problem with the profile is shown on every page, until it is fixed or dismissed.
    if (!profile().trouble().isEmpty() && !m_isTroubleDismissed)
        notify(profile().trouble());
    m_pages->setCurrentWidget(page);
    if (isGame || (m_match && qobject_cast<CoachPage*>(page)))
        nameSeats(m_match->match().setup(), m_match->mode());
    else
        SeatNames::instance().clear();
    // The old page is deleted later, because one of its buttons may have called this function.
    StudyPage* left = std::exchange(m_studyPage, qobject_cast<StudyPage*>(page));
    if (left && left != m_editor)
        left->deleteLater();
    m_bar->setInGame(isGame);
    m_bar->home->setEnabled(page != m_home);
    page->setFocus();
    if (const auto* traces = page->findChild<TraceView*>())
        connect(&traces->exportMenu(), &ExportMenu::announced, this, &MainWindow::notify,
                Qt::UniqueConnection);
    if (m_presentation)
        presentPage();
    const Text place = m_studyPage ? m_studyPage->title() : gameInView().info().title;
    setWindowTitle(translated(isGame || m_studyPage ? Text("%1 – Glasstable").arg(place)
                                                    : Text("Glasstable")));
}

void MainWindow::nameSeats(const Setup& setup, Mode mode)
{
    QStringList names;
    if (mode == Mode::Play && !setup.humans().empty())
        attempt([&] { names = namesOf(setup, profile().player()); });
    SeatNames::instance().use(setup.entry->info().seatNames, names);
}

void MainWindow::setPresenting(bool presenting)
{
    m_bar->setVisible(!presenting);
    if (!presenting) {
        if (m_presentation && m_studyPage)
            m_studyPage->setPresenting(false);
        m_presentation.reset();
        return;
    }
    m_presentation = std::make_unique<Presentation>(this);
    connect(
        m_presentation.get(), &Presentation::leaveRequested, this, [this] { setPresenting(false); },
        Qt::QueuedConnection);
    connect(m_presentation.get(), &Presentation::stepsEnded, this, [this](bool forward) {
        if (m_pages->currentWidget() != m_match)
            return;
        MatchController& match = m_match->match();
        if (forward)
            match.stepForward();
        else
            match.goTo(
                match.timeline()[match.timeline().current()].parent.value_or(Timeline::root));
    });
    presentPage();
    m_notice->showBriefly(
        qobject_cast<LessonPage*>(m_pages->currentWidget())
            ? Text(
                "Page Down or a clicker reveals the answer, and then goes on. After an answer, the "
                "arrow keys step the trace. Press Esc to leave.")
            : Text("Step with the arrow keys or a clicker. Press Ctrl+R to reveal "
                   "everything, or Esc to leave."));
}

void MainWindow::presentPage()
{
    m_presentation->follow(m_studyPage && m_studyPage->stepsItself() ? nullptr
                                                                     : m_pages->currentWidget());
    if (m_studyPage)
        m_studyPage->setPresenting(true);
    else if (m_pages->currentWidget() == m_match)
        m_match->prepareToPresent();
}

void MainWindow::rematch()
{
    Setup setup = m_match->match().setup();
    setup.seed = freshSeed();
    startGame(Timeline(setup), m_match->mode());
}

void MainWindow::startDefaultGame(const GameEntry& entry, Mode mode)
{
    // Inspect shows the game's featured algorithms, whoever was played last.
    Setup setup =
        mode == Mode::Play ? quickSetup(m_library, entry) : Setup::parse(entry, {}, {}, 0);
    if (setup.humans().empty())
        setup.seats.front().reset();
    setup.seed = freshSeed();
    startGame(Timeline(setup), mode);
    if (mode == Mode::Inspect)
        m_match->followFeaturedBot();
}

void MainWindow::askForSetup(const GameEntry& entry)
{
    const bool isSameGame = m_match && m_match->match().setup().entry == &entry;
    auto* dialog = new NewGameDialog(
        m_library, isSameGame ? m_match->match().setup() : lastSetup(m_library, entry), this);
    connect(dialog, &NewGameDialog::dealt, this,
            [this](const Timeline& timeline, Mode mode) { startGame(timeline, mode); });
    dialog->open();
}

void MainWindow::attempt(const std::function<void()>& act)
{
    try {
        act();
    } catch (const InputError& error) {
        notify(error.message());
    }
}

void MainWindow::notify(const Text& message)
{
    m_notice->showMessage(message);
}

const GameEntry& MainWindow::gameInView() const
{
    return m_match ? *m_match->match().setup().entry : m_library.catalog.games.front();
}

} // namespace glasstable::ui
