#include "ui/match/prompt_bar.h"

#include "ui/match/fitted_label.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace glasstable::ui {
namespace {

/// If a table's buttons come and go, room is kept for them even while they are hidden.
int roomFor(const QWidget& buttons, const StageSize& size)
{
    const bool isFixed = buttons.sizePolicy().horizontalPolicy() == QSizePolicy::Fixed;
    return std::max(buttons.sizeHint().width(), isFixed ? 0 : 17 * size.smallText);
}

} // namespace

PromptBar::PromptBar(const Setup& setup, QWidget* tableButtons)
    : m_mark(new Picture({},
                         [this](QPainter& painter, const QRectF& box) {
                             if (const std::optional<Seat> seat = m_prompt.seat)
                                 paintSeatMark(painter, *seat, box, theme().seatInk(*seat));
                         })),
      m_text(withName(new FittedLabel(2, QFont::DemiBold), "prompt")),
      m_lastMove(withName(new FittedLabel(1, QFont::Normal), "lastMoveWords")),
      m_offer(makeButton({}, "promptOffer")),
      m_list(makeButton(translated("Moves"), "moves", "quietList")), m_tableButtons(tableButtons),
      m_buttons(makeWidget(makeRow({nullptr, m_offer}))),
      m_firstLine(makeRow({{makeRow({m_mark, {m_text, 1}}), 1}, m_buttons}, grid / 2,
                          {0, grid * 3 / 4, 0, 0})),
      m_lastMoveLine(makeRow({{m_lastMove, 1}})),
      m_secondLine(makeRow({{m_lastMoveLine, 1}, m_list}, grid / 2))
{
    setObjectName("promptBar");
    setRole(m_lastMove, "muted");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setMinimumWidth(1); // The margins of a wide window must not stop it from shrinking.
    if (tableButtons)
        m_buttons->layout()->addWidget(tableButtons);
    setLayout(makeColumn({makeWidget(m_firstLine), m_secondLine}, 0));

    auto* menu = new QMenu(m_list);
    m_list->setMenu(menu);
    m_list->setToolTip(translated("Choose your move from a list"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu, &setup] {
        menu->clear();
        for (const std::string& move : m_moves)
            menu->addAction(translated(setup.describe(move)), this,
                            [this, move] { Q_EMIT moveChosen(move); });
    });
    connect(m_offer, &QPushButton::clicked, this, [this] {
        // The function is copied, because calling it replaces `m_prompt`.
        const std::function<void()> accept = m_prompt.accept;
        accept();
    });
}

void PromptBar::setPrompt(const Prompt& prompt)
{
    if (prompt.seat != m_prompt.seat)
        m_mark->update();
    m_prompt = prompt;
    if (const QString words = translated(prompt.text); words != m_text->text()) {
        m_text->setText(words);
        announce(m_text);
    }
    setRole(m_text, prompt.isRefusal ? "error" : "");
    m_offer->setText(translated(prompt.offer));
    m_offer->setVisible(!prompt.offer.isEmpty());
}

void PromptBar::setPromptVisible(bool visible)
{
    m_firstLine->parentWidget()->setVisible(visible);
}

void PromptBar::setMoves(std::vector<std::string> moves)
{
    if (moves.empty() != m_moves.empty())
        update();
    m_moves = std::move(moves);
    m_list->setEnabled(!m_moves.empty());
}

void PromptBar::setLastMove(const Text& words)
{
    const QString line = translated(words);
    m_lastMove->setText(line);
    m_lastMove->setToolTip(line.isEmpty() ? line : "<p>" + line.toHtmlEscaped() + "</p>");
}

void PromptBar::addToLastMoveLine(QWidget* widget)
{
    m_lastMoveLine->addWidget(widget);
}

void PromptBar::addControls(QWidget* controls)
{
    m_secondLine->addWidget(controls);
}

void PromptBar::fitTo(const StageSize& size)
{
    const int margin = size.sideMargin(52 * size.largeText);
    layout()->setContentsMargins(margin + 2 * grid, 2, margin + grid, grid * 3 / 4);
    m_text->setPixelSize(size.largeText);
    m_lastMove->setPixelSize(size.smallText);
    m_mark->setFixedSize(size.smallText, size.smallText);
    m_lastMoveLine->setContentsMargins(size.isNarrow() ? 0 : size.smallText + grid, 0, 0, 0);
    const QString style = size.isEnlarged()
                              ? QString("QPushButton { font-size: %1px; }").arg(size.smallText)
                              : QString();
    if (style != m_buttons->styleSheet())
        m_buttons->setStyleSheet(style);

    // In a narrow window the table's buttons get a row of their own.
    const bool isStacked =
        m_tableButtons && size.room.width() - roomFor(*m_tableButtons, size) < 20 * size.largeText;
    m_firstLine->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_buttons->setMinimumHeight(
        std::max(m_offer->sizeHint().height() + 2, m_buttons->sizeHint().height()));
    m_lastMove->setMinimumHeight(std::max(scaled(18) + 12, 2 * size.smallText));
}

void PromptBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    if (!m_moves.empty())
        painter.fillRect(0, 0, width(), 3, theme().focus);
}

} // namespace glasstable::ui
