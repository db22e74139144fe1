#include "ui/study/lessons/lesson_table.h"

#include "ui/shell/match/move_story.h"
#include "ui/shell/match/preview.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

namespace glasstable::ui {

LessonTable::LessonTable(const Library& library) : m_library(library), m_column(makeColumn({}, 0))
{
    setLayout(m_column);
}

void LessonTable::showScene(const Scene& scene, bool takesMove, const std::string& pointedOut)
{
    const Timeline& game = *scene.game;
    if (std::exchange(m_scene, &scene) != &scene) {
        delete m_table;
        delete m_buttons;
        m_table = m_library.faceOf(*game.setup().entry).makeTable();
        m_buttons = m_table->makeButtons();
        m_column->addWidget(m_table, 1);
        if (m_buttons)
            m_column->addWidget(m_buttons, 0, Qt::AlignRight);
        connect(m_table, &GameTable::moveChosen, this, [this](const std::string& move) {
            if (std::ranges::count(m_shown.moves, move) > 0)
                Q_EMIT moveChosen(move);
        });
    }

    m_shown = {.view = game.state().view(Eyes::of(scene.seat)),
               .events = seenEvents(game[game.current()], Eyes::of(scene.seat)),
               .moves = takesMove ? scene.legalMoves() : std::vector<std::string>(),
               .players = QStringList(game.setup().seatCount()),
               .hint = pointedOut,
               .nearSeat = scene.seat};
    if (scene.agent)
        m_shown.players[scene.seat] = translated(scene.agent->type->title);
    endPreview();
    if (m_buttons)
        m_buttons->setVisible(takesMove);
}

void LessonTable::preview(const Trace::Heading& from, const std::vector<std::string>& path)
{
    if (!isVisible() || !from.position)
        return;
    TableScene line = previewOf(m_scene->game->setup(), from, path, m_scene->seat).scene;
    line.players = m_shown.players;
    m_table->present(line);
}

void LessonTable::endPreview()
{
    if (m_table)
        m_table->present(m_shown);
}

} // namespace glasstable::ui
