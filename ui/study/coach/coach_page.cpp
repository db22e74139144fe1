#include "ui/study/coach/coach_page.h"

#include "ui/profile/cast.h"
#include "ui/study/coach/coach_table.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/player_editor.h"

namespace glasstable::ui {
namespace {

using Note = CoachCard::Note;
using Tone = CoachCard::Tone;

TableScene titledPlayers(const Setup& setup)
{
    TableScene cast;
    cast.portraits = portraitsOf(setup);
    cast.players = playerTitles(setup);
    return cast;
}

Text whyNothingWasFound(const Coaching& coaching, bool hasLost)
{
    if (coaching.judgedCount == 0)
        return Text("You have made no choice that the expert can judge.");
    Text cause;
    if (coaching.wasLostFromStart)
        cause = Text("Against best play, this game was a loss before your first move.");
    else if (hasLost)
        cause = Text("Good play can still lose to luck, or to cards that you could not see.");
    return Text::sentences(
        {coaching.closestCall
             ? Text("The expert checked each of your choices, using only what you could see, and "
                    "found no move that was clearly better.")
             : Text("Each of your choices was the one that the expert would have made, using only "
                    "what you could see."),
         cause});
}

} // namespace

CoachPage::CoachPage(const Library& library, Timeline timeline, std::vector<Seat> seats,
                     std::optional<Coaching> coaching, int index)
    : m_library(library), m_timeline(std::move(timeline)), m_seats(std::move(seats)),
      m_coaching(std::move(coaching)),
      m_previous(makeAction(this, "previousMistake", translated("Previous mistake"), "back",
                            {Qt::Key_BracketLeft})),
      m_next(makeAction(this, "nextMistake", translated("Next mistake"), "forward",
                        {Qt::Key_BracketRight})),
      m_showMe(makeAction(this, "showBetterMove", translated("Show me the better move"), {},
                          {Qt::Key_H})),
      m_table(new CoachTable(m_timeline, library.uiOf(*m_timeline.setup().entry),
                             titledPlayers(m_timeline.setup()))),
      m_card(new CoachCard(makeFooter()))
{
    setLayout(makeRow({{m_table, 7}, {m_card, 3}}, 1));
    setFocusProxy(m_table);
    connect(m_table, &CoachTable::moveChosen, this, &CoachPage::judge);
    connect(m_previous, &QAction::triggered, this, [this] { goTo(m_index - 1); });
    connect(m_next, &QAction::triggered, this, [this] { goTo(m_index + 1); });
    connect(m_showMe, &QAction::triggered, this, [this] { reveal({}); });
    connect(&m_worker, &Worker::failed, this, &StudyPage::announced);
    if (m_coaching)
        goTo(index);
    else
        findMistakes();
}

CoachPage::~CoachPage()
{
    // The table refers to this page's timeline, so it must be deleted first.
    delete m_table;
}

StudyPage* CoachPage::remade() const
{
    return new CoachPage(m_library, m_timeline, m_seats, m_coaching, m_index);
}

QLayout* CoachPage::makeFooter()
{
    QPushButton* back =
        makeButton(translated("Back to the game"), "leaveCoach", this, &StudyPage::backRequested);
    back->setAutoDefault(true);
    return makeRow({{back, 1}, makeToolButton(m_previous), makeToolButton(m_next)}, grid / 2);
}

void CoachPage::findMistakes()
{
    const std::vector<NodeId> choices = choicesOf(m_timeline, m_seats);
    const auto total = static_cast<int>(choices.size());
    for (QAction* action : {m_previous, m_next, m_showMe})
        action->setEnabled(false);
    m_table->showPosition(m_timeline.line().back(), m_seats.front());
    m_card->setContent({.heading = Text("Looking for your mistakes…"),
                        .subheading = Text("Each of your moves is compared with the expert's "
                                           "choice, using only what you could see.")});
    m_card->showProgress(0, total);
    connect(&m_worker, &Worker::progressed, this, [this, total] {
        if (!m_coaching)
            m_card->showProgress(static_cast<int>(m_worker.progress()), total);
    });
    m_worker.start([timeline = m_timeline, choices](
                       const Job& job) { return glasstable::findMistakes(timeline, choices, job); },
                   [this](const Coaching& coaching) {
                       m_coaching = coaching;
                       goTo(0);
                   });
}

void CoachPage::goTo(int index)
{
    m_worker.cancel();
    m_index = index;
    m_previous->setEnabled(index > 0);
    m_next->setEnabled(index < mistakeCount());
    m_showMe->setEnabled(index < mistakeCount());
    if (index < mistakeCount())
        ask();
    else
        showSummary();
}

void CoachPage::ask()
{
    CoachCard::Content content = contentOfMistake();
    content.notes.front().words = mistake().consequence();
    content.notes.push_back({.name = "coachTask",
                             .caption = Text("Your turn"),
                             .words = Text("Find a better move, and play it on the table.")});
    content.secondary = {Text("Show me (H)"), [this] { reveal({}); }};
    m_card->setContent(std::move(content));
    m_table->ask(position(), mistake().seat);
    m_table->setFocus();
}

void CoachPage::judge(const std::string& move)
{
    m_table->showMove(position(), mistake().seat, move);
    CoachCard::Content content = contentOfMistake();
    content.notes.push_back({"coachJudging", Tone::Plain, Text("Your try"), describe(move),
                             Text("The expert is checking this move…")});
    m_card->setContent(std::move(content));
    m_worker.start([timeline = m_timeline, mistake = mistake(),
                    move](const Job& job) { return judgeTry(timeline, mistake, move, job); },
                   [this](const CoachedMove& attempt) { showVerdict(attempt); });
}

void CoachPage::showVerdict(const CoachedMove& attempt)
{
    const std::string& move = attempt.moves.played;
    if (corrects(attempt, mistake())) {
        const Text words = move == attempt.moves.best
                               ? Text("You found the expert's move.")
                               : Text("That is about as good as the expert's move.");
        reveal(Note{"coachRight", Tone::Good, Text("Well done"),
                    move == attempt.moves.best ? Text() : describe(move), words});
        return;
    }
    Text words = attempt.consequence();
    if (move == mistake().moves.played)
        words = Text("That is the move that you made in the game.");
    else if (!attempt.isMistake())
        words = Text::sentences(
            {words, Text("That is not clearly better than your move in the game.")});
    CoachCard::Content content = contentOfMistake();
    content.notes.push_back({"coachWrong", Tone::Bad, Text("Not yet"), describe(move), words});
    if (mistakeCount() > 0)
        content.primary = {Text("Try again"), [this] { ask(); }};
    else
        content.primary = {Text("Summary"), [this] { goTo(0); }};
    content.secondary = {Text("Show me (H)"), [this] { reveal({}); }};
    m_card->setContent(std::move(content));
    m_card->setFocus();
}

void CoachPage::reveal(std::optional<Note> praise)
{
    m_worker.cancel();
    CoachCard::Content content = contentOfMistake();
    if (praise)
        content.notes.push_back(*std::move(praise));
    else
        content.notes.front().words =
            mistakeCount() > 0 ? mistake().played.effect : mistake().consequence();
    content.notes.push_back(
        {"coachBetter", Tone::Good,
         mistakeCount() > 0 ? Text("The better move") : Text("The expert's choice"),
         mistake().best.name, mistake().comparison()});
    content.primary = {m_index + 1 < mistakeCount() ? Text("Next mistake") : Text("Summary"),
                       [this] { goTo(std::min(m_index + 1, mistakeCount())); }};
    m_card->setContent(std::move(content));
    m_table->ask(position(), mistake().seat, mistake().moves.best);
    m_card->setFocus();
}

void CoachPage::showSummary()
{
    const Coaching& coaching = m_coaching.value();
    CoachCard::Content content{.heading = Text("Summary")};
    if (coaching.mistakes.empty()) {
        const AnyState& end = *m_timeline[m_timeline.line().back()].state;
        const bool hasLost =
            !end.actor() && end.outcome().seats[m_seats.front()].result == Result::Loss;
        content.heading = Text("No clear mistakes found");
        content.notes.push_back(
            {.name = "coachNothing", .words = whyNothingWasFound(coaching, hasLost)});
        if (coaching.closestCall)
            content.primary = {Text("Show the closest call"), [this] { reveal({}); }};
    } else {
        content.subheading =
            (coaching.mistakeCount > mistakeCount()
                 ? Text("Choices checked: %1. These are the %3 worst of %2 mistakes.")
                 : Text("Choices checked: %1. Mistakes found: %2."))
                .arg(coaching.judgedCount)
                .arg(coaching.mistakeCount)
                .arg(mistakeCount());
        content.secondary = {Text("Go through them again"), [this] { goTo(0); }};
    }
    for (const CoachedMove& each : coaching.mistakes)
        content.notes.push_back(
            {.name = "coachLesson",
             .caption = Text("Move %1").arg(each.ply),
             .words =
                 Text("Your move: %1.\nBetter: %2.").arg(each.played.name).arg(each.best.name)});
    m_card->setContent(std::move(content));
    m_table->showPosition(m_timeline.line().back(), m_seats.front());
    findChild<QPushButton*>(coaching.closestCall ? "coachPrimary" : "leaveCoach")->setFocus();
}

int CoachPage::mistakeCount() const
{
    return static_cast<int>(m_coaching.value().mistakes.size());
}

const CoachedMove& CoachPage::mistake() const
{
    const Coaching& coaching = m_coaching.value();
    return coaching.closestCall ? *coaching.closestCall : coaching.mistakes.at(m_index);
}

NodeId CoachPage::position() const
{
    return m_timeline[mistake().node].parent.value();
}

Text CoachPage::describe(const std::string& move) const
{
    return nameForPlayer(m_timeline, position(), move);
}

CoachCard::Content CoachPage::contentOfMistake() const
{
    const Text chooser = m_seats.size() == 1
                             ? Text("Your move")
                             : Text("%1's move").arg(m_timeline.setup().seatName(mistake().seat));
    const bool isMistake = mistakeCount() > 0;
    return {.heading = isMistake ? Text("Mistake %1 of %2").arg(m_index + 1).arg(mistakeCount())
                                 : Text("The closest call"),
            .subheading = Text("Move %1 of the game").arg(mistake().ply),
            .notes = {{"coachPlayed", isMistake ? Tone::Bad : Tone::Plain, chooser,
                       mistake().played.name}}};
}

} // namespace glasstable::ui
