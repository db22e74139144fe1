#include "ui/widgets/web/web_figures.h"

#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/figure_caption.h"

#include <QBuffer>
#include <QPainter>

namespace glasstable::ui {
namespace {

struct PaintedFigure {
    QSizeF size;
    std::vector<SvgMark> marks;
};

PaintedFigure paintedIn(bool dark, const WebFigures::Maker& make)
{
    const PaintingAppearance look(dark);
    const Figure figure = make();
    return {figure.size, svgMarksOf(figure)};
}

/// Puts the image on white, which a drawing with a transparent background usually assumes. It
/// becomes a PNG, unless a JPEG is much smaller.
QString dataUrlOf(const QImage& image)
{
    QImage flat(image.size(), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(flat.rect(), image);
    QBuffer png;
    QBuffer jpeg;
    flat.save(&png, "png");
    const bool isPhoto = flat.save(&jpeg, "jpeg", 75) && 2 * jpeg.size() < png.size();
    return QString("data:image/%1;base64,").arg(isPhoto ? "jpeg" : "png")
           + QString::fromLatin1((isPhoto ? jpeg : png).data().toBase64());
}

} // namespace

Html WebFigures::add(const Maker& make, const QString& description)
{
    const PaintedFigure light = paintedIn(false, make);
    const PaintedFigure dark = paintedIn(true, make);
    // The themes normally differ only in their colours. If they differ in more, the figure stays
    // light, on white paper.
    const bool hasThemes = light.marks.size() == dark.marks.size();
    Html content;
    for (std::size_t index = 0; index < light.marks.size(); ++index)
        content += elementOf(light.marks[index], (hasThemes ? dark : light).marks[index].style);
    const QString width = svgLength(light.size.width());
    const QString height = svgLength(light.size.height());
    return htmlTag("svg",
                   {{"class", hasThemes ? "picture" : "picture paper"},
                    {"role", "img"},
                    {"aria-label", description},
                    {"width", width},
                    {"height", height},
                    {"viewBox", "0 0 " + width + ' ' + height}},
                   content);
}

Html WebFigures::addCaptioned(const Maker& make)
{
    const CaptionedPicture parts = partsOf(make());
    const QString heading = translated(parts.heading);
    const Html picture = add([&]() -> Figure { return partsOf(make()); }, heading);
    return htmlTag("figure", {},
                   htmlTag("p", {{"class", "heading"}}, Html(heading))
                       + htmlTag("div", {{"class", "scroller"}}, picture)
                       + htmlTag("figcaption", {}, htmlParagraphs(translated(parts.caption))));
}

void WebFigures::addSharedPartsTo(WebPage& page) const
{
    page.style += themedStyle(m_lightRules, m_darkRules);
    page.body += htmlTag("svg", {{"class", "shared"}, {"aria-hidden", "true"}},
                         htmlTag("defs", {}, m_definitions));
}

Html WebFigures::elementOf(const SvgMark& mark, const QString& darkStyle)
{
    const QString x = svgLength(mark.place.x());
    const QString y = svgLength(mark.place.y());
    HtmlAttributes attributes{{"x", x}, {"y", y}};
    if (!mark.image.isNull()) {
        attributes.emplace_back("href", linkTo("image", {{"width", svgLength(mark.size.width())},
                                                         {"height", svgLength(mark.size.height())},
                                                         {"href", dataUrlOf(mark.image)}}));
        return htmlVoidTag("use", attributes);
    }
    attributes.emplace_back("class", classOf(mark.style, darkStyle));
    if (mark.text.isEmpty()) {
        attributes.emplace_back("href", linkTo("path", {{"d", mark.outline}}));
        return htmlVoidTag("use", attributes);
    }
    // The reader's font may be wider than ours, which matters only for a longer text.
    if (mark.text.size() > 4) {
        attributes.emplace_back("textLength", svgLength(mark.size.width()));
        attributes.emplace_back("lengthAdjust", "spacingAndGlyphs");
    }
    if (qRound(mark.angle) % 360 != 0)
        attributes.emplace_back("transform",
                                QString("rotate(%1 %2 %3)").arg(svgLength(mark.angle), x, y));
    return htmlTag("text", attributes, Html(mark.text));
}

QString WebFigures::classOf(const QString& lightStyle, const QString& darkStyle)
{
    QString& name = m_classes[{lightStyle, darkStyle}];
    if (name.isEmpty()) {
        name = 'c' + QString::number(m_classes.size());
        m_lightRules += '.' + name + '{' + lightStyle + '}';
        if (darkStyle != lightStyle)
            m_darkRules += '.' + name + '{' + darkStyle + '}';
    }
    return name;
}

QString WebFigures::linkTo(const char* name, HtmlAttributes attributes)
{
    QString& id = m_ids[htmlVoidTag(name, attributes).markup()];
    if (id.isEmpty()) {
        id = 's' + QString::number(m_ids.size());
        attributes.emplace_back("id", id);
        m_definitions += htmlVoidTag(name, attributes);
    }
    return '#' + id;
}

} // namespace glasstable::ui
