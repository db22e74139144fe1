#include "ui/study/coach/coach_table.h"

#include "core/base/input_error.h"
#include "ui/match/move_description.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace glasstable::ui {

CoachTable::CoachTable(const Timeline& timeline, const GameUi& gameUi, TableScene cast)
    : m_timeline(timeline), m_cast(std::move(cast)), m_table(withName(gameUi.makeTable(), "table")),
      m_instruction(withName(makeParagraph(), "coachInstruction")),
      m_moves(makeButton(translated("Moves"), "moves", "list"))
{
    auto* menu = new QMenu(m_moves);
    m_moves->setMenu(menu);
    m_moves->setToolTip(translated("Choose your move from a list"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const std::string& move : m_shown.moves)
            menu->addAction(translated(m_timeline.setup().describe(move)), this,
                            [this, move] { propose(move); });
    });

    // There is always room for two lines, so that the table keeps its size.
    m_instruction->setMinimumHeight(scaled(40));
    QVBoxLayout* bar = makeColumn({makeRow({{m_instruction, 1}, m_moves})}, 0,
                                  {2 * grid, grid / 2, grid, grid / 2});
    if (QWidget* buttons = m_table->makeButtons())
        bar->insertWidget(0, buttons, 0, Qt::AlignRight);
    setLayout(makeColumn({{m_table, 1}, makeFrame(bar, "panel")}, 0));
    setFocusProxy(m_table);

    connect(m_table, &GameTable::moveChosen, this, &CoachTable::propose);
    connect(m_table, &GameTable::refused, this, &CoachTable::refuse);
    connect(m_table, &GameTable::instructionChanged, this, &CoachTable::showInstruction);
}

void CoachTable::showPosition(NodeId position, Seat seat)
{
    present(sceneAt(position, seat));
}

void CoachTable::ask(NodeId position, Seat seat, const std::string& hint)
{
    showPosition(position, seat); // This drops any card that is still selected.
    TableScene scene = sceneAt(position, seat);
    scene.moves = m_timeline[position].state->legalMoves();
    scene.hint = hint;
    present(std::move(scene));
}

void CoachTable::showMove(NodeId position, Seat seat, const std::string& move)
{
    TableScene scene = sceneAt(position, seat);
    const auto tryOn = [&scene, &move](Seed seed) {
        Rng rng(seed);
        Chance chance(seed);
        return scene.view->sample(rng)->after(move, chance);
    };
    const auto [state, events] = tryOn(0);
    const ViewPtr after = state->view(Observers::of(seat));
    constexpr std::array<Seed, 4> otherSeeds{1, 2, 3, 4};
    m_isGuess = std::ranges::any_of(otherSeeds, [&](Seed seed) {
        return !tryOn(seed).state->view(Observers::of(seat))->equals(*after);
    });
    // An invented ending would be mistaken for the real result of the move.
    if (m_isGuess && !state->actor()) {
        present(std::move(scene));
        return;
    }
    scene.view = after;
    scene.events.clear();
    for (const EventPtr& event : events)
        scene.events.push_back(event->seenBy(Observers::of(seat)));
    scene.history = {};
    scene.isPreview = true;
    scene.animate = appearance().motion;
    present(std::move(scene));
}

TableScene CoachTable::sceneAt(NodeId position, Seat seat) const
{
    const TimelineNode& node = m_timeline[position];
    const Observers observers = Observers::of(seat);
    return {.view = node.state->view(observers),
            .events = seenEvents(node, observers),
            .players = m_cast.players,
            .nearSeat = seat,
            .portraits = m_cast.portraits,
            .history = {node.history, observers}};
}

void CoachTable::present(TableScene scene)
{
    m_shown = std::move(scene);
    m_table->present(m_shown);
    m_moves->setEnabled(!m_shown.moves.empty());
    showInstruction();
}

void CoachTable::propose(const std::string& move)
{
    if (m_shown.moves.empty())
        return;
    try {
        if (const Text reason = m_shown.view->whyIllegal(move); !reason.isEmpty())
            refuse(reason);
        else
            Q_EMIT moveChosen(m_timeline.setup().game().normalise(move));
    } catch (const InputError& error) {
        refuse(error.message());
    }
}

void CoachTable::showInstruction()
{
    Text words;
    if (m_shown.isPreview)
        words = m_isGuess
                    ? Text("This is only a trial. Anything hidden that it reveals is a guess.")
                    : Text("This is only a trial.");
    else if (!m_shown.hint.empty())
        words = Text("The expert's move is marked on the table.");
    else if (!m_shown.moves.empty())
        words = m_table->instruction();
    setRole(m_instruction, "");
    if (const QString text = translated(words); text != m_instruction->text()) {
        m_instruction->setText(text);
        if (!m_shown.moves.empty() && m_table->hasFocus())
            announce(m_instruction);
    }
}

void CoachTable::refuse(const Text& reason)
{
    if (reason.isEmpty())
        return;
    setRole(m_instruction, "error");
    m_instruction->setText(translated(reason));
    announce(m_instruction);
}

} // namespace glasstable::ui
