#include "ui/match/fitted_label.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace glasstable::ui {

FittedLabel::FittedLabel(int lineCount, QFont::Weight weight)
    : m_lineCount(lineCount), m_font(fontOf(scaled(14), weight))
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FittedLabel::setPixelSize(int pixels)
{
    if (pixels == m_font.pixelSize())
        return;
    m_font.setPixelSize(pixels);
    updateGeometry();
    update();
}

QSize FittedLabel::sizeHint() const
{
    return {0, m_lineCount * (QFontMetrics(m_font).lineSpacing() + 1)};
}

FittedLabel::Fitted FittedLabel::fitted() const
{
    Fitted shown{text(), m_font};
    const auto fits = [&] {
        return QFontMetricsF(shown.font).boundingRect(rect(), Qt::TextWordWrap, shown.text).height()
               <= height();
    };
    const int smallest = m_lineCount > 1 ? 8 : scaled(11);
    while (!fits() && shown.font.pixelSize() > smallest)
        shown.font.setPixelSize(shown.font.pixelSize() - 1);
    for (qsizetype end = text().size(); end > 0 && !fits();) {
        end = std::max<qsizetype>(0, text().lastIndexOf(' ', end - 1));
        shown.text = text().left(end) + QChar(u'…');
    }
    return shown;
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/)
{
    const Fitted shown = fitted();
    QPainter painter(this);
    painter.setFont(shown.font);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(QRectF(rect()), Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap,
                     shown.text);
}

} // namespace glasstable::ui
