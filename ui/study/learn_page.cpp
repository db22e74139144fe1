#include "ui/study/learn_page.h"

#include "ui/inspectors/tree/tree_sketch.h"
#include "ui/study/sandbox_page.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tile.h"

#include <QScrollArea>

namespace glasstable::ui {
namespace {

QLayout* makeHeading(const QString& title, const QString& lead, QWidget* button = nullptr)
{
    QHBoxLayout* row = makeRow({makeLabel(title, "title"), makeParagraph(lead, "lead")}, 2 * grid);
    row->setStretch(1, 1);
    if (button)
        row->addWidget(button);
    return row;
}

} // namespace

LearnPage::LearnPage(Context context) : m_context(context)
{
    QPushButton* open = makeButton(translated("Open a lesson or a problem set…"), "openStudyFile");
    connect(open, &QPushButton::clicked, this, &LearnPage::fileRequested);
    QWidget* lessons = new QWidget;   // LESSONS
    QWidget* exercises = new QWidget; // EXERCISES
    QWidget* sandbox = makeSandboxTile();

    QVBoxLayout* column = makeColumn({}, grid * 3 / 2);
    column->addLayout(makeHeading(
        translated("Lessons"), translated("Predict, then watch the real algorithm answer."), open));
    column->addWidget(lessons);
    column->addSpacing(grid);
    column->addLayout(
        makeHeading(translated("Practice"),
                    translated("Exercises that mark themselves, and a tree of your own.")));
    QHBoxLayout* practice = makeRow({exercises, sandbox}, grid * 3 / 2);
    practice->setStretch(0, 4);
    practice->setStretch(1, 1);
    column->addLayout(practice);
    column->addStretch(1);
    column->setContentsMargins(2 * grid, 2 * grid, 2 * grid, grid);
    auto* content = new QWidget;
    content->setLayout(column);
    setLayout(makeColumn({makeScroller(content)}));
}

QWidget* LearnPage::makeSandboxTile()
{
    auto* sketch = new Picture({120, 76}, paintTreeSketch);
    sketch->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* content = makeColumn(
        {sketch, makeParagraph(translated("Tree sandbox"), "heading"),
         makeParagraph(translated("Type a game tree, and step through its search."), "muted"),
         nullptr},
        grid / 2);
    content->setContentsMargins(grid * 3 / 2, grid, grid * 3 / 2, grid);
    auto* tile = new Tile(translated("Tree sandbox"), content);
    tile->setObjectName("sandboxTile");
    connect(tile, &QPushButton::clicked, this, [this] { Q_EMIT pageRequested(new SandboxPage); });
    return tile;
}

} // namespace glasstable::ui
