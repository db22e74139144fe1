#include "ui/match/play_controls.h"

#include "ui/match/timeline_bar.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QMenu>

namespace glasstable::ui {
namespace {

QToolButton* makeDropDown(QAction* action, QMenu* menu)
{
    QToolButton* button = makeToolButton(action);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

PlayControls::PlayControls(TimelineBar& bar, QAction* toggleLog, QAction* review)
    : m_review(review && review->isVisible() ? review : nullptr), m_folded(new QMenu(this))
{
    QMenu* speeds = makeSpeedMenu(bar);
    m_buttons = makeWidget(
        makeRow({makeDropDown(makeAction(this, "speedMenu", speeds->title(), "speed"), speeds),
                 makeToolButton(toggleLog)},
                0));
    if (m_review) {
        m_reviewButton = makeToolButton(m_review);
        m_buttons->layout()->addWidget(m_reviewButton);
        m_reviewButton->hide();
    }

    m_folded->addMenu(speeds);
    m_folded->addAction(toggleLog);
    m_more = makeDropDown(makeAction(this, "moreControls", translated("More"), "more"), m_folded);
    setLayout(makeRow({makeToolButton(bar.pauseAction()), m_buttons, m_more}, 0));
    setFolded(false);
}

void PlayControls::setReviewAllowed(bool allowed)
{
    if (!m_review || allowed == m_folded->actions().contains(m_review))
        return;
    m_reviewButton->setVisible(allowed);
    if (allowed)
        m_folded->addAction(m_review);
    else
        m_folded->removeAction(m_review);
}

void PlayControls::setFolded(bool folded)
{
    m_buttons->setVisible(!folded);
    m_more->setVisible(folded);
}

QMenu* PlayControls::makeSpeedMenu(TimelineBar& bar)
{
    const std::array<Text, TimelineBar::speedCount> titles{
        Text("Very slow"), Text("Slow"), Text("Normal"), Text("Fast"), Text("Very fast")};
    auto* menu = new QMenu(translated("Speed"), this);
    auto* speeds = new QActionGroup(menu);
    for (int speed = 0; speed < TimelineBar::speedCount; ++speed) {
        QAction* choice = menu->addAction(translated(titles.at(speed)), &bar,
                                          [&bar, speed] { bar.setSpeed(speed); });
        choice->setCheckable(true);
        speeds->addAction(choice);
    }
    connect(menu, &QMenu::aboutToShow, &bar,
            [&bar, speeds] { speeds->actions().at(bar.speed())->setChecked(true); });
    return menu;
}

} // namespace glasstable::ui
