#pragma once

#include "ui/widgets/web/html.h"
#include "ui/widgets/web/svg_marks.h"

#include <QHash>

namespace glasstable::ui {

/// The figures of one web page, as SVG. Each distinct shape, image and style is stored once, and
/// text stays text. Only the GUI thread may use this class.
class WebFigures {
public:
    /// It is called once in each theme.
    using Maker = std::function<Figure()>;

    /// Returns the picture, which follows the browser's theme. A screen reader says `description`.
    Html add(const Maker& make, const QString& description);
    /// Does the same, but sets the heading and the caption of a `captioned` figure as paragraphs,
    /// which wrap on a small screen.
    Html addCaptioned(const Maker& make);

    /// Adds to a page what its figures share. Call this after the last figure.
    void addSharedPartsTo(WebPage& page) const;

private:
    Html elementOf(const SvgMark& mark, const QString& darkStyle);
    QString classOf(const QString& lightStyle, const QString& darkStyle);
    QString linkTo(const char* name, HtmlAttributes attributes);

    QHash<std::pair<QString, QString>, QString> m_classes;
    QString m_lightRules;
    QString m_darkRules;
    /// Maps the markup of a shape or an image to its id.
    QHash<QString, QString> m_ids;
    Html m_definitions;
};

} // namespace glasstable::ui
