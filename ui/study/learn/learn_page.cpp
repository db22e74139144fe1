#include "ui/study/learn/learn_page.h"

#include "ui/inspectors/catalog/sketches.h"
#include "ui/inspectors/learning/value_map_painter.h"
#include "ui/inspectors/tree/tree_sketch.h"
#include "ui/study/exercises/exercise_page.h"
#include "ui/study/lab/lab_page.h"
#include "ui/study/learn/own_lessons.h"
#include "ui/study/learn/tile_grid.h"
#include "ui/study/lessons/lesson_page.h"
#include "ui/study/sandbox/sandbox_page.h"
#include "ui/study/training/training_page.h"
#include "ui/theme/art.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tile.h"

#include <QDir>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QProgressBar>
#include <QScrollArea>

namespace glasstable::ui {

namespace {

QLayout* makeHeading(const QString& title, const QString& lead, QWidget* button = nullptr)
{
    QHBoxLayout* row =
        makeRow({makeLabel(title, "title"), {makeParagraph(lead, "lead"), 1}}, 2 * grid);
    if (button)
        row->addWidget(button);
    return row;
}

constexpr int smallestTileWidth = 190;
constexpr int coverHeight = 64;
constexpr QSize practicePictureSize(52, 34);

/// Makes a tile with a picture, a title, a summary and any further widgets below them.
Tile* makeTile(const std::string& name, const Picture::Painter& paint, const QString& title,
               const QString& summary, std::initializer_list<QWidget*> footing = {})
{
    auto* picture = new Picture({120, coverHeight}, paint);
    picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* words = makeColumn(
        {makeParagraph(title, "heading"), makeParagraph(summary, "muted"), nullptr}, grid * 3 / 8);
    for (QWidget* widget : footing)
        words->addWidget(widget);
    words->setContentsMargins(grid * 5 / 4, grid * 3 / 4, grid * 5 / 4, grid);
    auto* tile = new Tile(title, makeColumn({picture, words}, 0, {2, 2, 2, 2}));
    tile->setObjectName(QString::fromStdString(name));
    return tile;
}

/// Makes a lower tile, whose picture is beside its title.
Tile* makePracticeTile(const std::string& name, const Picture::Painter& paint, const QString& title,
                       const QString& summary)
{
    auto* picture = new Picture(practicePictureSize, [paint](QPainter& painter, const QRectF& box) {
        // The sketches are designed for twice this size.
        painter.scale(0.5, 0.5);
        paint(painter, {2 * box.topLeft(), 2 * box.size()});
    });
    picture->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* tile =
        new Tile(title, makeColumn({makeRow({picture, {makeParagraph(title, "heading"), 1}}),
                                    makeParagraph(summary, "muted"), nullptr},
                                   grid / 4, {grid * 3 / 2, grid, grid, grid}));
    tile->setObjectName(QString::fromStdString(name));
    return tile;
}

Picture::Painter inset(const Picture::Painter& sketch)
{
    return [sketch](QPainter& painter, const QRectF& box) {
        sketch(painter, box.adjusted(2 * grid, grid, -2 * grid, 0));
    };
}

Picture::Painter coverOf(const GameUi& gameUi)
{
    return [&gameUi](QPainter& painter, const QRectF& box) {
        QPainterPath outline;
        outline.addRoundedRect(box.adjusted(0, 0, 0, 20), 11, 11);
        painter.setClipPath(outline);
        paintFelt(painter, box);
        gameUi.paintCover(painter, box);
    };
}

Picture::Painter sketchOf(std::string_view traceKind)
{
    if (traceKind == "candidates")
        return paintCandidatesSketch;
    if (traceKind == "grid")
        return paintGridSketch;
    if (traceKind == "lab")
        return paintLabSketch;
    if (traceKind == "learning")
        return paintLearningSketch;
    return traceKind == "population" ? paintPopulationSketch : paintTreeSketch;
}

/// Paints a sheet of notes, for a lesson that runs nothing.
void paintNotesSketch(QPainter& painter, const QRectF& box)
{
    const QRectF sheet = boxAround(box.center(), box.height() * 1.3, box.height() * 0.9);
    painter.setPen(QPen(theme().border, 1));
    painter.setBrush(cardPaper);
    painter.drawRoundedRect(sheet, 6, 6);
    const double line = sheet.height() / 7;
    QPointF start = sheet.topLeft() + QPointF(line, 1.4 * line);
    painter.setPen(QPen(theme().accent, line / 2, Qt::SolidLine, Qt::RoundCap));
    for (const double length : {0.5, 1.0, 0.85, 0.95, 0.6}) {
        painter.drawLine(start, start + QPointF(length * (sheet.width() - 2 * line), 0));
        painter.setPen(QPen(withAlpha(cardInk, 0.4), line / 4, Qt::SolidLine, Qt::RoundCap));
        start.ry() += 1.1 * line;
    }
}

Picture::Painter coverOf(const Lesson& lesson, const Library& library)
{
    for (const Scene& scene : lesson.scenes) {
        if (scene.game)
            return coverOf(library.uiOf(*scene.game->setup().entry));
    }
    return inset(lesson.scenes.empty() ? paintNotesSketch : sketchOf(lesson.scenes.front().sketch));
}

} // namespace

std::vector<std::shared_ptr<const Lesson>> builtInLessons(const Catalog& catalog)
{
    std::vector<std::shared_ptr<const Lesson>> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        lessons.push_back(std::make_shared<const Lesson>(Lesson::fromFile(
            readResource(file.filePath()).toStdString(), file.fileName().toStdString(), catalog)));
    }
    return lessons;
}

LearnPage::LearnPage(Context context) : m_context(context)
{
    QPushButton* open = makeButton(translated("Open a lesson or a problem set…"), "openStudyFile");
    connect(open, &QPushButton::clicked, this, &LearnPage::fileRequested);

    std::vector<QWidget*> lessons;
    for (const auto& lesson : builtInLessons(context.library.catalog))
        lessons.push_back(makeLessonTile(lesson));
    std::vector<QWidget*> practice;
    for (const ExerciseKind& kind : exerciseKinds())
        practice.push_back(makeExerciseTile(kind));
    practice.push_back(makeSandboxTile());
    practice.push_back(makeLabTile());
    practice.push_back(makeTrainingTile());
    for (const GameEntry& entry : context.library.catalog.games) {
        if (context.library.uiOf(entry).page == GameUi::Page::Learn)
            practice.push_back(makeGameTile(entry));
    }
    setFocusProxy(lessons.front());

    QLayout* heading =
        makeHeading(translated("Lessons"),
                    translated("Predict what an algorithm will do, then watch it run."), open);
    QVBoxLayout* column =
        makeColumn({heading, new TileGrid(lessons, smallestTileWidth), m_ownSection}, grid,
                   {2 * grid, grid * 3 / 2, 2 * grid, grid});
    column->addSpacing(grid / 2);
    column->addLayout(makeHeading(
        translated("Practice"),
        translated("Solve exercises that are marked at once, or search your own game tree.")));
    column->addLayout(new TileGrid(practice, smallestTileWidth));
    column->addStretch(1);
    setLayout(makeColumn({makeScroller(makeWidget(column))}));

    m_ownSection->hide();
    m_reader.start(
        [&catalog = context.library.catalog](const Job&) { return readOwnLessons(catalog); },
        [this](const std::vector<OwnLesson>& own) { showOwnLessons(own); });
}

void LearnPage::showOwnLessons(const std::vector<OwnLesson>& lessons)
{
    if (lessons.empty())
        return;
    std::vector<QWidget*> tiles;
    try {
        for (const OwnLesson& own : lessons)
            tiles.push_back(makeOwnTile(own));
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
    }
    const Text lead = Text("These are the lessons that you have opened or saved, and those in %1.")
                          .arg(lessonsFolder().replace(QDir::homePath() + '/', "~/").toStdString());
    m_ownSection->setLayout(makeColumn({makeHeading(translated("Your lessons"), translated(lead)),
                                        new TileGrid(tiles, smallestTileWidth)},
                                       grid * 3 / 2, {0, grid, 0, 0}));
    m_ownSection->show();
}

QWidget* LearnPage::makeOwnTile(const OwnLesson& own)
{
    const QString fileName = QFileInfo(own.path).fileName();
    const std::string name = "ownLesson_" + fileName.toStdString();
    Tile* tile = nullptr;
    if (own.lesson) {
        tile = makeCoverTile(*own.lesson, name);
    } else {
        const Text state = own.isMissing ? Text("✗ Missing") : Text("✗ Damaged");
        tile = makeTile(name, inset(paintNotesSketch), fileName, translated(own.fault),
                        {withName(makeLabel(translated(state), "wrong"), "lessonState")});
        tile->setAccessibleDescription(translated(state));
    }
    // The file is read again, because its author may have changed it since.
    connect(tile, &QPushButton::clicked, this,
            [this, path = own.path] { Q_EMIT fileChosen(path); });

    QPushButton* remove =
        makeButton(translated("Remove from this list"), ("remove_" + name).c_str());
    remove->setAccessibleDescription(tile->accessibleName());
    QWidget* cell = makeWidget(makeColumn({{tile, 1}, remove}, grid / 2));
    connect(remove, &QPushButton::clicked, this, [this, path = own.path] {
        forgetLesson(path);
        Q_EMIT pageRequested(remade());
    });
    return cell;
}

Tile* LearnPage::makeCoverTile(const Lesson& lesson, const std::string& name)
{
    const int passed = progressIn(lesson, m_context.profile);
    const auto steps = static_cast<int>(lesson.steps.size());
    auto* progress = new QProgressBar;
    progress->setRange(0, steps);
    progress->setValue(passed);
    progress->setTextVisible(false);
    const Text standing = passed == steps ? Text("✓ Finished")
                          : passed > 0 || lesson.minutes == 0
                              ? Text("Step %1 of %2").arg(passed + 1).arg(steps)
                              : Text("About %1 minutes").arg(lesson.minutes);

    const std::string code = language().toStdString();
    const QString summary = lesson.summary.isEmpty()
                                ? QFileInfo(QString::fromStdString(lesson.fileName)).fileName()
                                : QString::fromStdString(lesson.summary.in(code));
    return makeTile(name, coverOf(lesson, m_context.library),
                    QString::fromStdString(lesson.title.in(code)), summary,
                    {makeLabel(translated(standing), "caption"), progress});
}

QWidget* LearnPage::makeLessonTile(const std::shared_ptr<const Lesson>& lesson)
{
    Tile* tile = makeCoverTile(*lesson, "lesson_" + lesson->id);
    connect(tile, &QPushButton::clicked, this,
            [this, lesson] { Q_EMIT pageRequested(new LessonPage(m_context, lesson)); });
    return tile;
}

QWidget* LearnPage::makeExerciseTile(const ExerciseKind& kind)
{
    Tile* tile = makePracticeTile("exercise_" + kind.name, sketchOf(kind.traceKind),
                                  translated(kind.title), translated(kind.summary));
    connect(tile, &QPushButton::clicked, this,
            [this, &kind] { Q_EMIT pageRequested(ExercisePage::practice(m_context, kind)); });
    return tile;
}

QWidget* LearnPage::makeGameTile(const GameEntry& entry)
{
    const GameInfo& info = entry.info();
    Tile* tile = makePracticeTile(info.id + "Tile", coverOf(m_context.library.uiOf(entry)),
                                  translated(info.title), translated(info.summary));
    connect(tile, &QPushButton::clicked, this, [this, &entry] { Q_EMIT gameChosen(entry); });
    return tile;
}

QWidget* LearnPage::makeLabTile()
{
    Tile* tile = makePracticeTile("labTile", paintLabSketch, translated("GA lab"),
                                  translated("Evolve solutions to 8 queens, a knapsack and more."));
    connect(tile, &QPushButton::clicked, this, [this] { Q_EMIT pageRequested(new LabPage); });
    return tile;
}

QWidget* LearnPage::makeTrainingTile()
{
    Tile* tile = makePracticeTile("trainingTile", paintLearningSketch, translated("Q-learning"),
                                  translated("Train an agent, and step through its updates."));
    connect(tile, &QPushButton::clicked, this, [this] {
        Q_EMIT pageRequested(new TrainingPage(*window(), m_context.library.catalog));
    });
    return tile;
}

QWidget* LearnPage::makeSandboxTile()
{
    Tile* tile = makePracticeTile("sandboxTile", paintTreeSketch, translated("Tree sandbox"),
                                  translated("Type a game tree, and step through its search."));
    connect(tile, &QPushButton::clicked, this,
            [this] { Q_EMIT pageRequested(new SandboxPage(m_context.library)); });
    return tile;
}

} // namespace glasstable::ui
