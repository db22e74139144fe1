#include "core/bang/legality.h"
#include "core/bang/rules.h"
#include "ui/tables/bang/bang_table.h"
#include "ui/tables/bang/seat_panel.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

// The text of the Bang! table: its prompt, its buttons and its tooltips.
namespace glasstable::ui {
namespace {

using namespace bang;

QString tipOf(const Text& title, const Text& words)
{
    return "<p><b>" + translated(title).toHtmlEscaped() + "</b><br>"
           + translated(words).toHtmlEscaped() + "</p>";
}

QString seatTip(const SeatState& seat)
{
    const CharacterInfo& character = infoOf(seat.character);
    const Text title = seat.isOut ? Text("%1, eliminated") : Text("%1 has %2 of %3 lives");
    return tipOf(title.arg(character.title).arg(std::max(seat.life, 0)).arg(seat.maxLife()),
                 character.ability)
           + (seat.role == Role::Unknown ? QString()
                                         : tipOf(infoOf(seat.role).title, infoOf(seat.role).goal));
}

/// Explains a response that is played automatically, because the player has no other choice.
Text forcedResponseInWords(const View& view)
{
    const Frame& frame = view.prompt();
    switch (frame.task) {
    case Task::Dodge:
        return Text("%1 shoots at you. You have no card to dodge with, so you lose a life.")
            .arg(seatName(view.turn));
    case Task::Indians:
        return Text("%1 plays Indians!, and you have no BANG! to discard, so you lose a life.")
            .arg(seatName(view.turn));
    case Task::Duel:
        return Text("You have no BANG! to discard, so you lose the Duel with %1 and one life.")
            .arg(seatName(frame.rival));
    case Task::Dying:
        return Text("You have lost your last life, and none of your cards can save you.");
    default:
        return Text("Only one card is left to choose, so it is chosen for you.");
    }
}

} // namespace

bool BangTable::isAnswering() const
{
    if (m_view.isOver())
        return false;
    const Frame& frame = m_view.prompt();
    return frame.seat != m_view.turn || frame.task == Task::Duel || frame.task == Task::Dying;
}

Text BangTable::instruction() const
{
    if (m_view.isOver())
        return {};
    if (!mayPlay())
        return forcedResponseInWords(m_view);
    if (m_isPaying)
        return Text("Discard two cards to regain one life. Click the first card.");
    if (!m_aimed.isKnown())
        return promptInWords(m_view);
    const Kind kind = m_aimed.kind();
    return (kind == Kind::Panic || kind == Kind::CatBalou
                ? Text("Choose a target for %1: a highlighted card, or a player for a random card "
                       "from their hand.")
                : Text("Click a highlighted player to play %1 on them, or press Esc to cancel."))
        .arg(infoOf(kind).title);
}

QWidget* BangTable::makeButtons()
{
    m_action = makeButton({}, "bangAction");
    m_decline = makeButton({}, "bangDecline");
    for (const auto& [button, act] :
         {std::pair(m_action, &BangTable::useAction), std::pair(m_decline, &BangTable::decline)}) {
        // The buttons are often hidden, so they must not take the keyboard focus from the table.
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, this, [this, use = act] {
            setFocus();
            endHold();
            (this->*use)();
        });
    }
    return makeWidget(makeRow({m_action, m_decline}));
}

void BangTable::showButtons()
{
    if (!m_action)
        return;
    const Task task = mayPlay() ? m_view.prompt().task : Task::Play;
    Text action;
    if (offers(Verb::Check))
        action = task == Task::Check ? Text("Turn up a card") : Text("Try the Barrel");
    else if (offers(Verb::Draw))
        action = Text("Draw from deck");
    else if (offers(Verb::Pay) && task != Task::Pay)
        action = m_isPaying ? Text("Keep my cards") : Text("Regain a life");
    Text refusal = offers(Verb::End) ? Text("End turn") : Text();
    if (offers(Verb::Pass))
        refusal = task == Task::Dying ? Text("Give up") : Text("Lose a life");

    const auto show = [](QPushButton* button, const Text& title, const Text& tip, bool isPrimary) {
        button->setVisible(!title.isEmpty());
        button->setText(translated(title));
        button->setToolTip(translated(tip.arg(title)));
        setRole(button, isPrimary ? "primary" : "");
    };
    const bool hintDeclines = m_hint && (m_hint->verb == Verb::End || m_hint->verb == Verb::Pass);
    show(m_action, action, Text("%1  (Space)"), offers(Verb::Check) && !hintDeclines);
    show(m_decline, refusal, Text("%1  (E)"), m_hint ? hintDeclines : offers(Verb::End));
}

QString BangTable::tipAt(QPointF point) const
{
    if (guessableSeatAt(point)) {
        return tipOf(Text("A hidden role"),
                     Text("Click to note your guess. Nobody else sees your guesses."));
    }
    const std::optional<Spot> spot = spotAt(point);
    if (spot && spot->card.isKnown())
        return tipOf(spot->card.name(), infoOf(spot->card.kind()).help);
    if (spot && spot->seat != nobody && spot->type != Spot::Type::Held) {
        const QString victims = translated(victimsInWords(m_view, m_chronicle, spot->seat));
        return seatTip(m_view.seats[spot->seat])
               + (victims.isEmpty() ? QString() : "<p>" + victims.toHtmlEscaped() + "</p>");
    }
    const Card card = m_summary.shownCard;
    if (!showsLastMove() || !tableLayout().stage().contains(point))
        return {};
    if (card.isKnown() && !m_summary.check)
        return tipOf(card.name(), infoOf(card.kind()).help);
    if (m_summary.shot)
        return tipOf(infoOf(m_summary.shot->kind).title, infoOf(m_summary.shot->kind).help);
    return {};
}

} // namespace glasstable::ui
