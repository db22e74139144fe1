#include "ui/shell/match/prompt_bar.h"

#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QEvent>
#include <QMenu>

namespace glasstable::ui {

PromptBar::PromptBar(const Game& game, QWidget* tableButtons)
    : m_mark(makeSeatMark([this] { return m_prompt.seat.value_or(0); })), m_text(makeParagraph()),
      m_offer(makeButton({}, "promptOffer")),
      m_list(makeButton(translated("Moves"), "moves", "list"))
{
    setRole(this, "panel");
    m_text->setObjectName("prompt");
    QHBoxLayout* row = makeRow({m_mark, m_text, m_offer, m_list});
    if (tableButtons)
        row->addWidget(tableButtons);
    row->setStretchFactor(m_text, 1);
    row->setContentsMargins(2 * grid, 0, grid, 0);
    setLayout(row);

    auto* menu = new QMenu(m_list);
    m_list->setMenu(menu);
    m_list->setToolTip(translated("Every legal move, as a list"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu, &game] {
        menu->clear();
        for (const std::string& move : m_moves)
            menu->addAction(translated(game.describe(move)), this,
                            [this, move] { Q_EMIT moveChosen(move); });
    });
    connect(m_offer, &QPushButton::clicked, this, [this] {
        // Accepting sets a new prompt, so it must not run from inside the old one.
        const std::function<void()> accept = m_prompt.accept;
        accept();
    });
}

void PromptBar::setPrompt(const Prompt& prompt)
{
    m_prompt = prompt;
    m_text->setText(translated(prompt.text));
    setRole(m_text, prompt.isRefusal ? "error" : "");
    m_mark->setVisible(prompt.seat.has_value());
    m_mark->update();
    m_offer->setText(translated(prompt.offer));
    m_offer->setVisible(!prompt.offer.isEmpty());
}

void PromptBar::setMoves(std::vector<std::string> moves)
{
    m_moves = std::move(moves);
    m_list->setVisible(!m_moves.empty());
}

void PromptBar::changeEvent(QEvent* event)
{
    // Two lines' worth, however little it says, so that the table above keeps its size.
    if (event->type() == QEvent::FontChange || event->type() == QEvent::StyleChange)
        setMinimumHeight(scaled(36) + grid);
    QFrame::changeEvent(event);
}

} // namespace glasstable::ui
