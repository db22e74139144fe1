#include "ui/cards/card_table.h"

#include "ui/cards/felt_view.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QToolTip>

namespace glasstable::ui {
namespace {

using Motion = CardScene::Motion;

constexpr double dragThreshold = 24;
constexpr double liftedGrowth = 1.11;

} // namespace

CardTable::CardTable()
    : m_cards(new CardScene(
        this, [this](QPainter& painter) { paintUnder(painter); },
        [this](QPainter& painter) { paintOver(painter); })),
      m_view(new FeltView(m_cards))
{
    setLayout(makeRow({m_view}));
    setFocusPolicy(Qt::StrongFocus);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->viewport()->installEventFilter(this);
}

int CardTable::present(const TableScene& scene)
{
    // The same position again, say with a hint, must not drop a held card or cut motion short.
    const bool isNew =
        !m_shown.view || !scene.view->equals(*m_shown.view) || scene.nearSeat != m_shown.nearSeat;
    m_shown = scene;
    if (isNew || !mayPlay()) {
        m_grip.reset();
        m_view->viewport()->unsetCursor();
    }
    read(isNew);
    if (!isNew) {
        showMarks();
        return 0;
    }
    if (!scene.animate)
        return m_cards->lay(placements(), Motion::None);
    return m_cards->lay(placements(), isFreshDeal() ? Motion::Deal : Motion::Slide) + pause();
}

void CardTable::showMarks()
{
    std::vector<Placement> all = placements();
    for (Placement& placement : all) {
        placement.isLifted = m_grip && m_grip->now && placement.inHand == m_grip->card;
        if (placement.isLifted)
            placement.pose = {placement.pose.centre + *m_grip->now - m_grip->start,
                              placement.pose.scale * liftedGrowth};
    }
    m_cards->lay(all, Motion::Keep);
}

bool CardTable::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), tipAt(m_view->mapToScene(help->pos())), this);
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse)
        return false;
    const QPointF point = m_view->mapToScene(mouse->pos());
    if (event->type() == QEvent::MouseMove) {
        moveTo(point);
    } else if (event->type() == QEvent::MouseButtonRelease) {
        release(point);
    } else if (event->type() == QEvent::MouseButtonDblClick && !takesDoubleClicks()) {
        m_grip.reset();
    } else if (mouse->button() == Qt::LeftButton) {
        setFocus();
        m_grip = {point, m_cards->handCardAt(point)};
    } else if (mayPlay()) {
        m_grip.reset();
        cancel();
    }
    return true;
}

void CardTable::keyPressEvent(QKeyEvent* event)
{
    const Qt::KeyboardModifiers held = event->modifiers();
    const int key = event->key() == Qt::Key_Enter ? Qt::Key_Return : event->key();
    const bool isMeant = mayPlay() && !held.testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (isMeant && key == Qt::Key_Escape)
        cancel();
    else
        event->setAccepted(isMeant && press(key, held.testFlag(Qt::ShiftModifier)));
}

void CardTable::moveTo(QPointF point)
{
    if (!mayPlay())
        return;
    if (m_grip && m_grip->card
        && (m_grip->now || QLineF(m_grip->start, point).length() > dragThreshold)) {
        m_grip->now = point;
        drag(point, *m_grip->card);
        showMarks();
        return;
    }
    const bool isLive = pointAt(point, m_cards->handCardAt(point));
    m_view->viewport()->setCursor(isLive ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void CardTable::release(QPointF point)
{
    const std::optional<Grip> grip = std::exchange(m_grip, std::nullopt);
    if (!grip)
        return;
    showMarks();
    if (!mayPlay()) {
        if (grip->card)
            Q_EMIT refused({});
    } else if (!grip->now) {
        click(grip->start, grip->card);
    } else if (point.y() < handTop()) {
        drop(point, grip->card.value());
    }
}

} // namespace glasstable::ui
