#include "ui/tables/capsa/capsa_table.h"

#include "core/capsa/rules.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>

// What the person does at the table. What it shows is in capsa_scene.cpp.
namespace glasstable::ui {

using namespace capsa;

CapsaTable::CapsaTable()
{
    setAccessibleName(translated("Capsa table"));
}

Text CapsaTable::instruction() const
{
    if (m_plays.empty())
        return Text("Nothing of yours wins, so pass.");
    if (m_view.task() == Task::Open)
        return Text("Open with %1 in your play. N finds one.")
            .arg(firstOf(m_view.hands[m_view.toMove]).name());
    return m_view.task() == Task::Lead ? Text("Lead any combo. N finds one.")
                                       : Text("Beat it or pass. N finds a play.");
}

QWidget* CapsaTable::makeButtons()
{
    m_sort = makeButton({}, "sortHand");
    m_pass = makeButton(translated("Pass"), "pass");
    m_play = makeButton(translated("Play"), "playCards", "primary");
    m_sort->setToolTip(translated("Sort the hand by rank or by suit  (S)"));
    m_pass->setToolTip(translated("Pass  (P)"));
    m_play->setToolTip(translated("Play the picked cards  (Enter)"));
    connect(m_sort, &QPushButton::clicked, this, &CapsaTable::switchSorting);
    connect(m_pass, &QPushButton::clicked, this, &CapsaTable::pass);
    connect(m_play, &QPushButton::clicked, this, &CapsaTable::playPicked);
    auto* buttons = new QWidget;
    buttons->setLayout(makeRow({m_sort, m_pass, m_play}));
    return buttons;
}

Text CapsaTable::verdict() const
{
    if (m_picked == 0)
        return {};
    const Kind kind = classify(m_picked, m_view.config).kind;
    Text reason = CapsaRules::whyIllegal(m_view, {m_picked});
    if (kind == Kind::None)
        return reason;
    if (!reason.isEmpty())
        return Text("%1. %2").arg(kindTitle(kind)).arg(reason);
    return (m_view.task() == Task::Answer ? Text("✓ %1: it beats the table") : Text("✓ %1"))
        .arg(kindTitle(kind));
}

void CapsaTable::read(bool isNew)
{
    m_view = shown().view->as<View>();
    m_events = shown().eventsAs<Event>();
    m_plays.clear();
    for (const std::string& move : shown().moves) {
        if (const Combo combo = classify(CapsaRules::parse(move).cards, m_view.config);
            combo.kind != Kind::None)
            m_plays.push_back(combo);
    }
    std::ranges::sort(m_plays, isWeaker);
    if (isNew || !mayPlay())
        m_cursor.reset();
    // A glance at a preview must not lose what was picked.
    if (!shown().isPreview && (std::exchange(m_pickedIn, m_view) != m_view || !mayPlay()))
        m_picked = 0;
    if (std::exchange(m_hintTaken, shown().hint) != shown().hint && !m_hintTaken.empty()
        && mayPlay())
        m_picked = CapsaRules::parse(m_hintTaken).cards;
    showButtons();
}

bool CapsaTable::pointAt(QPointF /*point*/, std::optional<int> card)
{
    if (std::exchange(m_cursor, card) != card)
        showMarks();
    return card.has_value();
}

void CapsaTable::click(QPointF /*point*/, std::optional<int> card)
{
    if (card)
        pick(m_picked ^ nearCard(*card));
}

/// A picked card takes the other picked ones with it.
void CapsaTable::drop(QPointF /*point*/, int card)
{
    pick(holds(m_picked, nearCard(card)) ? m_picked : nearCard(card));
    playPicked();
}

bool CapsaTable::press(int key, bool withShift)
{
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        moveCursor(key == Qt::Key_Left ? -1 : 1);
    else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !m_cursor)
        moveCursor(1);
    else if (key == Qt::Key_Up)
        pick(m_picked | nearCard(*m_cursor));
    else if (key == Qt::Key_Down)
        pick(m_picked & ~nearCard(*m_cursor));
    else if (key == Qt::Key_N)
        pickNextPlay(withShift ? -1 : 1);
    else if (key == Qt::Key_Return)
        playPicked();
    else if (key == Qt::Key_P)
        pass();
    else
        return false;
    return true;
}

void CapsaTable::keyPressEvent(QKeyEvent* event)
{
    // Sorting need not wait for a turn.
    if (event->key() == Qt::Key_S && event->modifiers() == Qt::NoModifier)
        switchSorting();
    else
        CardTable::keyPressEvent(event);
}

Cards CapsaTable::nearCard(int index) const
{
    return only(handOf(shown().nearSeat)[index]);
}

void CapsaTable::pick(Cards cards)
{
    m_picked = cards;
    showMarks();
    showButtons();
    Q_EMIT instructionChanged();
}

void CapsaTable::pickNextPlay(int step)
{
    const auto count = static_cast<int>(m_plays.size());
    const auto now =
        static_cast<int>(std::ranges::find(m_plays, m_picked, &Combo::cards) - m_plays.begin());
    if (count > 0)
        pick(m_plays[now == count && step > 0 ? 0 : (now + step + count) % count].cards);
}

void CapsaTable::moveCursor(int step)
{
    const int count = m_view.cardsOf(shown().nearSeat);
    m_cursor = (m_cursor.value_or(step > 0 ? -1 : 0) + step + count) % count;
    showMarks();
}

void CapsaTable::playPicked()
{
    setFocus();
    if (m_picked == 0)
        Q_EMIT refused(Text("Pick the cards to play first."));
    else
        Q_EMIT moveChosen(CapsaRules::format({m_picked}));
}

void CapsaTable::pass()
{
    setFocus();
    Q_EMIT moveChosen(CapsaRules::format(Move::pass()));
}

void CapsaTable::switchSorting()
{
    m_sortsBySuit = !m_sortsBySuit;
    m_cursor.reset();
    showMarks();
    showButtons();
}

void CapsaTable::showButtons()
{
    if (!m_sort)
        return;
    m_sort->setText(m_sortsBySuit ? translated("By rank") : translated("By suit"));
    m_sort->setVisible(!shown().isPreview);
    m_pass->setVisible(mayPlay());
    m_play->setVisible(mayPlay());
    m_pass->setEnabled(m_view.task() == Task::Answer);
    m_play->setEnabled(m_picked != 0);
}

} // namespace glasstable::ui
