#include "ui/study/learn/learn_page.h"

#include "ui/inspectors/catalog/sketches.h"
#include "ui/inspectors/tree/tree_sketch.h"
#include "ui/study/exercises/exercise_page.h"
#include "ui/study/lab/lab_page.h"
#include "ui/study/lessons/lesson_page.h"
#include "ui/study/sandbox_page.h"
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

/// Makes a tile with a picture, a title, a summary and any further widgets below them.
Tile* makeTile(const std::string& name, int pictureHeight, const Picture::Painter& paint,
               const QString& title, const QString& summary,
               std::initializer_list<QWidget*> footing = {})
{
    auto* picture = new Picture({120, pictureHeight}, paint);
    picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* words = makeColumn(
        {makeParagraph(title, "heading"), makeParagraph(summary, "muted"), nullptr}, grid / 2);
    for (QWidget* widget : footing)
        words->addWidget(widget);
    words->setContentsMargins(grid * 3 / 2, grid, grid * 3 / 2, grid * 3 / 2);
    auto* tile = new Tile(title, makeColumn({picture, words}, 0, {2, 2, 2, 2}));
    tile->setObjectName(QString::fromStdString(name));
    return tile;
}

Picture::Painter inset(const Picture::Painter& sketch)
{
    return [sketch](QPainter& painter, const QRectF& box) {
        sketch(painter, box.adjusted(2 * grid, grid * 1.5, -2 * grid, 0));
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
    return traceKind == "population" ? paintPopulationSketch : paintTreeSketch;
}

/// Places the tiles in one row, or in two if the text is enlarged.
QLayout* arrange(const std::vector<QWidget*>& tiles)
{
    const auto count = static_cast<int>(tiles.size());
    const int across = textScale() > 1.2 ? (count + 1) / 2 : count;
    auto* cells = new QGridLayout;
    cells->setSpacing(grid * 3 / 2);
    for (int index = 0; index < count; ++index) {
        cells->addWidget(tiles[index], index / across, index % across);
        cells->setColumnStretch(index % across, 1);
    }
    return cells;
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
    for (const GameEntry& entry : context.library.catalog.games) {
        if (context.library.uiOf(entry).page == GameUi::Page::Learn)
            practice.push_back(makeGameTile(entry));
    }
    setFocusProxy(lessons.front());

    QLayout* heading =
        makeHeading(translated("Lessons"),
                    translated("Predict what an algorithm will do, then watch it run."), open);
    QVBoxLayout* column =
        makeColumn({heading, arrange(lessons)}, grid * 3 / 2, {2 * grid, 2 * grid, 2 * grid, grid});
    column->addSpacing(grid);
    column->addLayout(makeHeading(
        translated("Practice"),
        translated("Solve exercises that are marked at once, or search your own game tree.")));
    column->addLayout(arrange(practice));
    column->addStretch(1);
    setLayout(makeColumn({makeScroller(makeWidget(column))}));
}

QWidget* LearnPage::makeLessonTile(const std::shared_ptr<const Lesson>& lesson)
{
    const auto played = std::ranges::find_if(
        lesson->scenes, [](const Scene& scene) { return scene.game != nullptr; });

    const int passed = progressIn(*lesson, m_context.profile);
    const auto steps = static_cast<int>(lesson->steps.size());
    auto* progress = new QProgressBar;
    progress->setRange(0, steps);
    progress->setValue(passed);
    progress->setTextVisible(false);
    const Text standing = passed == steps ? Text("✓ Finished")
                          : passed > 0    ? Text("Step %1 of %2").arg(passed + 1).arg(steps)
                                          : Text("About %1 minutes").arg(lesson->minutes);

    const std::string code = language().toStdString();
    Tile* tile = makeTile("lesson_" + lesson->id, 130,
                          coverOf(m_context.library.uiOf(*played->game->setup().entry)),
                          QString::fromStdString(lesson->title.in(code)),
                          QString::fromStdString(lesson->summary.in(code)),
                          {makeLabel(translated(standing), "caption"), progress});
    connect(tile, &QPushButton::clicked, this,
            [this, lesson] { Q_EMIT pageRequested(new LessonPage(m_context, lesson)); });
    return tile;
}

QWidget* LearnPage::makeExerciseTile(const ExerciseKind& kind)
{
    Tile* tile = makeTile("exercise_" + kind.name, 100, inset(sketchOf(kind.traceKind)),
                          translated(kind.title), translated(kind.summary));
    connect(tile, &QPushButton::clicked, this,
            [this, &kind] { Q_EMIT pageRequested(ExercisePage::practice(m_context, kind)); });
    return tile;
}

QWidget* LearnPage::makeGameTile(const GameEntry& entry)
{
    const GameInfo& info = entry.info();
    Tile* tile = makeTile(info.id + "Tile", 100, coverOf(m_context.library.uiOf(entry)),
                          translated(info.title), translated(info.summary));
    connect(tile, &QPushButton::clicked, this, [this, &entry] { Q_EMIT gameChosen(entry); });
    return tile;
}

QWidget* LearnPage::makeLabTile()
{
    Tile* tile = makeTile("labTile", 100, inset(paintLabSketch), translated("GA lab"),
                          translated("Evolve solutions to 8 queens, a knapsack and more."));
    connect(tile, &QPushButton::clicked, this, [this] { Q_EMIT pageRequested(new LabPage); });
    return tile;
}

QWidget* LearnPage::makeSandboxTile()
{
    Tile* tile = makeTile("sandboxTile", 100, inset(paintTreeSketch), translated("Tree sandbox"),
                          translated("Type a game tree, and step through its search."));
    connect(tile, &QPushButton::clicked, this, [this] { Q_EMIT pageRequested(new SandboxPage); });
    return tile;
}

} // namespace glasstable::ui
