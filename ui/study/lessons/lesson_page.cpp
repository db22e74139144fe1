#include "ui/study/lessons/lesson_page.h"

#include "ui/inspectors/catalog/slide_dialogs.h"
#include "ui/match/trace_view.h"
#include "ui/study/exercises/exercise_page.h"
#include "ui/study/lessons/lesson_card.h"
#include "ui/study/lessons/lesson_slides.h"
#include "ui/study/lessons/lesson_web_page.h"
#include "ui/study/still_table.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace glasstable::ui {

namespace {

QString progressKey(const Lesson& lesson)
{
    return "lesson:" + QString::fromStdString(lesson.id);
}

/// The profile keeps this beside the count of steps, as a lesson may gain steps later.
enum LessonStanding : std::uint8_t { NotRecorded, LessonBegun, LessonFinished };

QString standingKey(const Lesson& lesson)
{
    return "lesson-standing:" + QString::fromStdString(lesson.id);
}

int firstStepOf(const Lesson& lesson, Profile& profile)
{
    const int passed = progressIn(lesson, profile);
    return passed < std::ssize(lesson.steps) ? passed : 0;
}

} // namespace

int progressIn(const Lesson& lesson, Profile& profile)
{
    const auto steps = static_cast<int>(lesson.steps.size());
    const int passed = std::clamp<int>(profile.progress(progressKey(lesson)), 0, steps);
    const auto standing = profile.progress(standingKey(lesson));
    const bool isFinished =
        standing == NotRecorded ? passed == lesson.formerSteps : standing == LessonFinished;
    return isFinished ? steps : passed;
}

LessonPage::LessonPage(Context context, const std::shared_ptr<const Lesson>& lesson)
    : LessonPage(context, lesson, firstStepOf(*lesson, context.profile), {})
{
}

LessonPage::LessonPage(Context context, std::shared_ptr<const Lesson> lesson, int index,
                       Given given)
    : m_context(context), m_lesson(std::move(lesson)), m_index(index), m_given(std::move(given)),
      m_table(new StillTable(context.library)), m_card(new LessonCard), m_traces(new TraceView),
      m_image(withName(new Picture({}, std::bind_front(&LessonPage::paintStepImage, this)),
                       "stepImage")),
      m_panel(makeFrame(
          makeColumn({{m_image, 2}, {m_traces, 3}}, grid, {grid * 3 / 2, grid, grid * 3 / 2, grid}),
          "panel")),
      m_place(withName(makeLabel({}, "muted"), "lessonPlace")), m_progress(new QProgressBar)
{
    m_image->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_image->hide();
    m_textPanel = makeTextPanel();
    QWidget* left = makeWidget(makeColumn({{m_table, 12}, {makeRow({m_textPanel}), 8}}, 0));
    left->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(makeRow({left, m_panel}, 1));

    connect(m_card, &LessonCard::answered, this, &LessonPage::answer);
    connect(m_table, &StillTable::moveChosen, this, &LessonPage::answer, Qt::QueuedConnection);
    connect(m_traces, &TraceView::previewRequested, m_table, &StillTable::preview);
    connect(m_traces, &TraceView::previewEnded, m_table, &StillTable::endPreview);
    connect(&m_worker, &Worker::failed, m_card, &LessonCard::showNotice);
    connect(&m_slideWorker, &Worker::failed, this, &LessonPage::announced);
    // A presentation remote sends Page Down and Page Up.
    connect(makeAction(this, "lessonOn", translated("Next"), {}, {Qt::Key_PageDown}),
            &QAction::triggered, m_next, &QPushButton::click);
    connect(makeAction(this, "lessonBack", translated("Previous"), {}, {Qt::Key_PageUp}),
            &QAction::triggered, m_back, &QPushButton::click);
    goTo(index);
}

Text LessonPage::title() const
{
    return Text::plain(m_lesson->title.in(language().toStdString()));
}

StudyPage* LessonPage::remade() const
{
    return new LessonPage(m_context, m_lesson, m_index, m_given);
}

void LessonPage::exportSlides(StepRange range, const QString& path)
{
    m_slideWorker.start(
        [lesson = m_lesson, range](const Job& job) { return prepareSteps(lesson, range, job); },
        [this, range, path](const std::vector<StepContent>& steps) {
            const Library& library = m_context.library;
            saveSteps(this,
                      namesWebPage(path) ? lessonWebPage(steps, library)
                                         : slideWriter(lessonSlides(steps, library)),
                      range, path, [this](const Text& news) { Q_EMIT announced(news); });
        });
}

QWidget* LessonPage::makeTextPanel()
{
    m_progress->setAccessibleName(translated("Progress"));
    m_progress->setRange(0, static_cast<int>(m_lesson->steps.size()));
    m_progress->setTextVisible(false);

    QAction* slides = makeAction(this, "exportSlides", translated("Export…"), "export");
    slides->setToolTip(translated("Export steps as slides or a web page…"));
    connect(slides, &QAction::triggered, this, [this] {
        askForSlides(this, static_cast<int>(m_lesson->steps.size()),
                     QFileInfo(QString::fromStdString(m_lesson->fileName)).completeBaseName(),
                     std::bind_front(&LessonPage::exportSlides, this));
    });

    QAction* restart = makeAction(this, "restartLesson", translated("Start the lesson again"),
                                  "first", {Qt::ALT | Qt::Key_Home});
    connect(restart, &QAction::triggered, this, [this] {
        m_given.clear();
        goTo(0);
    });

    QHBoxLayout* names = makeRow({{makeParagraph(translated(title()), "muted"), 1}, m_place});
    QHBoxLayout* heading = makeRow({{makeColumn({names, m_progress}, grid * 3 / 4), 1},
                                    makeToolButton(restart),
                                    makeToolButton(slides, Qt::ToolButtonTextBesideIcon)});
    return makeWidget(makeColumn({heading, {makeScroller(m_card), 1}, makeButtons()}, grid * 3 / 4,
                                 {2 * grid, grid, 2 * grid, grid}));
}

QLayout* LessonPage::makeButtons()
{
    m_back = makeButton(translated("Previous"), "previousLessonStep");
    m_play = makeButton(translated("Play from here"), "playScene");
    m_practise = makeButton(translated("Practise"), "practise");
    m_next = makeButton({}, "nextLessonStep", this, &LessonPage::goForward, "primary");
    m_next->setAutoDefault(true);
    // This button has the focus after an answer, and would use an arrow key only to pass it on.
    const auto addStepKey = [this](const QString& title, Qt::Key key, bool (TraceView::*go)()) {
        QAction* action = makeAction(m_next, "traceStep", title, {}, {key});
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, m_traces, go);
    };
    addStepKey(translated("Step forward"), Qt::Key_Right, &TraceView::stepForward);
    addStepKey(translated("Step back"), Qt::Key_Left, &TraceView::stepBack);
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_index - 1); });
    connect(m_play, &QPushButton::clicked, this,
            [this] { Q_EMIT gameRequested(scene().toPlay()); });
    connect(m_practise, &QPushButton::clicked, this, [this] {
        Q_EMIT pageRequested(ExercisePage::practice(m_context, exerciseKind(m_lesson->exercise)));
    });
    return makeRow({m_back, m_play, nullptr, m_practise, m_next});
}

void LessonPage::goTo(int index)
{
    m_index = index;
    m_content.reset();
    m_card->showNotice(Text("Running the algorithm…"));
    m_traces->setEnabled(false);
    showButtons();
    m_worker.start([lesson = m_lesson,
                    index](const Job& job) { return StepContent::prepare(lesson, index, job); },
                   [this](const StepContent& content) {
                       m_content = std::make_shared<const StepContent>(content);
                       showStep();
                   });
}

void LessonPage::goForward()
{
    if (isAsking()) {
        answer({});
        return;
    }
    recordProgress();
    if (isLast())
        Q_EMIT learnPageRequested();
    else
        goTo(m_index + 1);
}

void LessonPage::recordProgress()
{
    try {
        Profile& profile = m_context.profile;
        const bool isFinished =
            isLast() || progressIn(*m_lesson, profile) == std::ssize(m_lesson->steps);
        profile.advance(profile.player(), standingKey(*m_lesson),
                        isFinished ? LessonFinished : LessonBegun);
        profile.advance(profile.player(), progressKey(*m_lesson), m_index + 1);
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
    }
}

void LessonPage::answer(const std::string& given)
{
    if (!isAsking())
        return;
    m_given[m_index] = given;
    showStep();
}

void LessonPage::showStep()
{
    const auto given = m_given.find(m_index);
    m_card->showStep(*m_content,
                     given == m_given.end() ? std::nullopt : std::optional(given->second));

    m_table->setVisible(scene().game != nullptr);
    if (scene().game)
        m_table->showScene(scene().game->setup(), m_content->tableScene(isAsking()));
    // Without a game's table, the inspector or the image gets more of the width.
    static_cast<QBoxLayout*>(layout())->setStretch(0, scene().game ? 20 : 12);
    static_cast<QBoxLayout*>(layout())->setStretch(1, 20);
    // Boxes to tick stand one below another, so they take some of the table's height.
    const int cardShare = m_content->staged.asks == StagedStep::Asks::Choices ? 10 : 8;
    auto* left = static_cast<QBoxLayout*>(m_table->parentWidget()->layout());
    left->setStretch(0, 20 - cardShare);
    left->setStretch(1, cardShare);

    showTraces();
    showButtons();
    // A lesson is finished once all of it has been shown, whichever way the learner leaves it.
    if (isLast() && !isAsking())
        recordProgress();
    (isAsking() && m_card->focusProxy() ? m_card : static_cast<QWidget*>(m_next))->setFocus();
}

void LessonPage::showTraces()
{
    const Decision& decision = m_content->staged.decision;
    const bool hasPanel = !decision.traces.empty() || !m_content->image.isNull();
    m_panel->setVisible(hasPanel);
    // Lines as wide as the window would be hard to read.
    m_textPanel->setMaximumWidth(hasPanel || scene().game ? QWIDGETSIZE_MAX : scaled(860));
    m_image->setVisible(!m_content->image.isNull());
    m_image->setAccessibleName(m_content->plainText(step().imageDescription));
    m_image->update();
    m_traces->setVisible(!decision.traces.empty());
    if (decision.traces.empty())
        return;

    m_traces->setEnabled(true);
    m_traces->setTraces(decision.traces, decision.move, false);
    m_traces->setPresenting(isAsking() || step().traceStep || step().staysBlank);
    m_traces->showStep(step().traceStep.value_or(std::numeric_limits<int>::max()));
    m_traces->showStep(step().shownTraceStep(isAsking()));
}

void LessonPage::paintStepImage(QPainter& painter, const QRectF& box) const
{
    if (!m_content || m_content->image.isNull())
        return;
    const QImage& image = m_content->image;
    const Figure figure{image.size(), [&image](QPainter& target) {
                            // Most figures with a transparent background are drawn for white paper.
                            target.fillRect(image.rect(), Qt::white);
                            target.drawImage(0, 0, image);
                        }};
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    paintFitted(painter, box, figure, 2);
}

void LessonPage::showButtons()
{
    m_place->setText(
        translated(Text("Step %1 of %2").arg(m_index + 1).arg(m_lesson->steps.size())));
    m_progress->setValue(m_index + 1);
    m_back->setEnabled(m_index > 0);
    m_play->setVisible(scene().game != nullptr);
    m_practise->setVisible(isLast() && !isAsking() && !m_lesson->exercise.empty());
    m_next->setText(isAsking() ? translated("Show me")
                    : isLast() ? translated("Finish")
                               : translated("Next"));
    setRole(m_next, isAsking() ? "" : "primary");
}

} // namespace glasstable::ui
