#include "ui/theme/fitted_text.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetricsF>

#include <cmath>

namespace glasstable::ui {

std::size_t qHash(const FittedText::Request& request, std::size_t seed = 0)
{
    return qHashMulti(seed, request.text, request.font.pixelSize(), qRound(request.room.width()));
}

const FittedText& FittedText::of(const Request& request)
{
    constexpr int textsKept = 1500;
    static QCache<Request, FittedText> kept(textsKept);
    // Fonts must be released before the application is.
    [[maybe_unused]] static const bool isRegistered = (qAddPostRoutine([] { kept.clear(); }), true);

    FittedText* fitted = kept.object(request);
    if (!fitted) {
        fitted = new FittedText(request);
        kept.insert(request, fitted);
    }
    return *fitted;
}

FittedText::FittedText(const Request& request)
    : m_layout(QString(request.text).replace('\n', QChar::LineSeparator))
{
    QTextOption option;
    option.setWrapMode(request.wraps ? QTextOption::WordWrap : QTextOption::ManualWrap);
    m_layout.setTextOption(option);
    m_layout.setCacheEnabled(true);

    const int minPixels = request.wraps ? 8 : 6;
    for (QFont font = request.font;; font.setPixelSize(font.pixelSize() - 1)) {
        layOut(font, request.room.width());
        const bool fits = request.wraps ? m_size.height() <= request.room.height()
                                        : m_size.width() <= request.room.width();
        if (fits || font.pixelSize() <= minPixels)
            break;
    }
}

void FittedText::layOut(const QFont& font, double lineWidth)
{
    const double leading = QFontMetricsF(font).leading();
    double width = 0;
    double height = -leading;
    m_layout.setFont(font);
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(std::max(lineWidth, 0.0));
        height = std::ceil(height + leading);
        line.setPosition({0, height});
        height += line.ascent() + line.descent();
        width = std::max(width, line.horizontalAdvance());
    }
    m_layout.endLayout();
    m_size = {width, height};
}

void FittedText::paint(QPainter& painter, const QRectF& box, Qt::Alignment alignment) const
{
    const auto shareBefore = [alignment](Qt::AlignmentFlag end, Qt::AlignmentFlag centre) {
        if (alignment.testFlag(end))
            return 1.0;
        return alignment.testFlag(centre) ? 0.5 : 0.0;
    };
    const double above =
        (box.height() - m_size.height()) * shareBefore(Qt::AlignBottom, Qt::AlignVCenter);
    for (int index = 0; index < m_layout.lineCount(); ++index) {
        const QTextLine line = m_layout.lineAt(index);
        const double indent = (box.width() - line.horizontalAdvance())
                              * shareBefore(Qt::AlignRight, Qt::AlignHCenter);
        line.draw(&painter, box.topLeft() + QPointF(indent, above));
    }
}

} // namespace glasstable::ui
