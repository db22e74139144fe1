#include "ui/match/confetti.h"

#include "core/base/rng.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"

#include <cmath>

namespace glasstable::ui {
namespace {

constexpr int confettiPieces = 90;
constexpr int confettiFlightMs = 2200;

} // namespace

Confetti::Confetti(QWidget* parent) : QWidget(parent)
{
    setObjectName("confetti");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_flight.setStartValue(0.0);
    m_flight.setEndValue(1.0);
    m_flight.setDuration(confettiFlightMs);
    connect(&m_flight, &QVariantAnimation::valueChanged, this, [this] {
        setGeometry(parentWidget()->rect());
        update();
    });
    connect(&m_flight, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Confetti::burstFrom(const QWidget* source)
{
    m_source = source;
    lower();
    show();
    m_flight.start();
}

void Confetti::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double time = m_flight.currentValue().toDouble();
    painter.setOpacity(std::min(1.0, 4 * (1 - time)));
    const QPointF start = m_source->geometry().center();
    // The air slows each piece down, and then the piece falls.
    const double flown = 1 - std::pow(1 - time, 4);
    // Every frame draws the same numbers, so each piece keeps its own course.
    Rng rng(1);
    const auto share = [&rng] { return static_cast<double>(rng.below(1000)) / 1000; };
    for (int piece = 0; piece < confettiPieces; ++piece) {
        const double reach = share() * width() - start.x();
        const double lift = (share() * 1.3 - 0.5) * height() - start.y();
        const double spin = (share() - 0.5) * 1400;
        const PainterScope scope(painter);
        painter.translate(start + QPointF(reach * flown, lift * flown + height() * time * time));
        painter.rotate(spin * time);
        painter.fillRect(boxAround({}, scaled(10), scaled(6) * std::cos(piece + 14 * time)),
                         Theme::family(1 + piece % 7));
    }
}

void Confetti::hideEvent(QHideEvent* /*event*/)
{
    m_flight.stop();
    hide();
}

} // namespace glasstable::ui
