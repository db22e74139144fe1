#include "ui/study/coach/coach_card.h"

#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QEvent>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>

namespace glasstable::ui {

CoachCard::CoachCard(QLayout* footer)
    : m_heading(withName(makeParagraph({}, "subtitle"), "coachHeading")),
      m_subheading(withName(makeParagraph({}, "muted"), "coachSubheading")),
      m_progress(withName(new QProgressBar, "coachProgress", translated("Review"))),
      m_notes(makeColumn({})), m_primary(makeButton({}, "coachPrimary", "primary")),
      m_secondary(makeButton({}, "coachSecondary"))
{
    setRole(this, "panel");
    m_progress->setTextVisible(false);
    m_scroller = makeScroller(
        makeWidget(makeColumn({m_heading, m_subheading, m_progress, m_notes, nullptr})));
    setLayout(makeColumn({{m_scroller, 1}, m_primary, m_secondary, footer}, grid,
                         {2 * grid, 2 * grid, 2 * grid, grid}));
    setFocusProxy(m_primary);
    connect(m_scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            &CoachCard::scrollToVerdict, Qt::QueuedConnection);
    for (const auto& [button, role] :
         {std::pair(m_primary, &Content::primary), std::pair(m_secondary, &Content::secondary)}) {
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, [this, role] {
            // The function is copied, because calling it replaces `m_content`.
            const std::function<void()> command = (m_content.*role).command;
            command();
        });
    }
}

void CoachCard::setContent(Content content)
{
    m_content = std::move(content);
    m_heading->setText(translated(m_content.heading));
    showIfAny(*m_subheading, m_content.subheading);
    m_progress->hide();
    clearLayout(m_notes);
    for (const Note& note : m_content.notes)
        m_notes->addWidget(makeNote(note, &note == &m_content.notes.back()));
    m_primary->setText(translated(m_content.primary.label));
    m_primary->setVisible(!m_content.primary.label.isEmpty());
    m_secondary->setText(translated(m_content.secondary.label));
    m_secondary->setVisible(!m_content.secondary.label.isEmpty());
    QMetaObject::invokeMethod(this, &CoachCard::scrollToVerdict, Qt::QueuedConnection);
}

/// In a small window the notes scroll, and a verdict must not be the part that is out of sight.
void CoachCard::scrollToVerdict()
{
    const bool hasVerdict =
        m_content.notes.size() > 1 && m_content.notes.back().tone != Tone::Plain;
    m_scroller->verticalScrollBar()->setValue(
        hasVerdict ? m_notes->itemAt(m_notes->count() - 1)->geometry().top() : 0);
}

void CoachCard::showProgress(int done, int total)
{
    m_progress->setRange(0, std::max(total, 1));
    m_progress->setValue(done);
    m_progress->show();
}

bool CoachCard::event(QEvent* event)
{
    if (event->type() == QEvent::FontChange || event->type() == QEvent::Resize)
        fitToWindow();
    return QFrame::event(event);
}

/// In a large window the notes grow, as the table beside them does.
void CoachCard::fitToWindow()
{
    const bool isLarge = height() > scaled(860);
    setMaximumWidth(scaled(isLarge ? 500 : 380));
    const QString style = isLarge ? QString("QLabel, QPushButton { font-size: %1px; } "
                                            "QLabel[role=\"subtitle\"] { font-size: %2px; }")
                                        .arg(scaled(20))
                                        .arg(scaled(27))
                                  : QString();
    if (style != styleSheet())
        setStyleSheet(style);
}

QWidget* CoachCard::makeNote(const Note& note, bool isLast)
{
    const std::array roles{"caption", "right", "wrong"};
    const std::array patterns{Text("%1"), Text("✓ %1"), Text("✗ %1")};
    const auto tone = static_cast<std::size_t>(note.tone);
    QLabel* caption = makeParagraph({}, roles.at(tone));
    QLabel* move = makeParagraph({}, "subtitle");
    QLabel* words = makeParagraph({}, "reading");
    QFrame* box = withName(makeFrame(makeColumn({caption, move, words}, grid / 2,
                                                {grid * 3 / 2, grid, grid * 3 / 2, grid}),
                                     "well"),
                           note.name);
    move->setObjectName(box->objectName() + "Move");
    words->setObjectName(box->objectName() + "Words");

    showIfAny(*caption, note.caption.isEmpty() ? Text() : patterns.at(tone).arg(note.caption));
    const QString phrase = translated(note.move);
    move->setText(phrase.left(1).toUpper() + phrase.mid(1));
    move->setVisible(!phrase.isEmpty());
    showIfAny(*words, note.words);
    if (isLast) {
        words->setAccessibleName(translated(Text::lines({note.caption, note.move, note.words})));
        announce(words);
    }
    return box;
}

} // namespace glasstable::ui
