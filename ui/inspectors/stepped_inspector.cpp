#include "ui/inspectors/stepped_inspector.h"

#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QEvent>

namespace glasstable::ui {

SteppedInspector::SteppedInspector()
    : m_steps(new StepBar(this)), m_narration(new Narration),
      m_showCode(addKeyAction("showCode", translated("Pseudocode or summary"), "code", {Qt::Key_P}))
{
    m_showCode->setCheckable(true);
    m_steps->append(m_showCode);
    QAction* save = addKeyAction("exportButton", translated("Export this figure"), "export", {});
    connect(save, &QAction::triggered, this, &Inspector::exportRequested);
    m_steps->append(save);
}

void SteppedInspector::suitDetailsTo(int step)
{
    const int last = m_steps->lastStep();
    if ((m_steps->step() == last) != (step == last))
        m_showCode->setChecked(step != last);
}

void SteppedInspector::say(const Text& text)
{
    m_narration->tell({}, text);
}

void SteppedInspector::arrange(QLayout* picture, QWidget* details)
{
    m_details = details;
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QHBoxLayout* words = makeRow({m_narration, m_details});
    words->setStretch(0, 11);
    words->setStretch(1, 9);
    QVBoxLayout* column = makeColumn({m_steps}, grid / 2);
    column->insertLayout(0, picture, 5);
    column->addLayout(words, 2);
    setLayout(column);
}

QAction* SteppedInspector::addKeyAction(const char* name, const QString& text,
                                        const QString& iconName, const QList<QKeySequence>& keys)
{
    QAction* action = makeAction(this, name, text, iconName, keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    return action;
}

void SteppedInspector::changeEvent(QEvent* event)
{
    if (m_details
        && (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange)) {
        m_narration->setMinimumHeight(std::min(scaled(148), 190));
        m_narration->setMaximumHeight(scaled(180));
        m_details->setMaximumHeight(scaled(180));
    }
    Inspector::changeEvent(event);
}

} // namespace glasstable::ui
