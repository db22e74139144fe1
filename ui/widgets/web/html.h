#pragma once

#include "core/base/text.h"

#include <QString>

#include <utility>
#include <vector>

// Builds web pages. Every string is escaped on its way in, so a person's text stays text.
namespace glasstable::ui {

/// A piece of a page.
class Html {
public:
    Html() = default;
    explicit Html(const QString& text) : m_markup(text.toHtmlEscaped()) {}
    /// Translates the text into the current language.
    explicit Html(const Text& text);
    /// Takes markup as it is. Any text in it must have been escaped.
    static Html fromMarkup(QString markup);

    const QString& markup() const { return m_markup; }
    bool isEmpty() const { return m_markup.isEmpty(); }

    Html& operator+=(const Html& more);
    friend Html operator+(Html first, const Html& second) { return std::move(first += second); }

private:
    QString m_markup;
};

using HtmlAttributes = std::vector<std::pair<const char*, QString>>;

Html htmlTag(const char* name, const HtmlAttributes& attributes, const Html& content);
/// Makes an element that has no closing tag, such as `input`.
Html htmlVoidTag(const char* name, const HtmlAttributes& attributes);
/// Makes a paragraph of each line that is not empty.
Html htmlParagraphs(const QString& lines);
/// Makes an element from which a script can read JSON.
Html htmlJson(const char* id, QString json);

struct WebPage {
    QString title;
    /// Names the page's style sheet and script in resources/web.
    QString kind;
    /// Rules to add to the style sheet.
    QString style;
    Html body;

    /// Returns a file that needs no other. Its security policy lets the browser fetch nothing, and
    /// run no script but the page's own.
    QByteArray toFile() const;
};

/// Returns a style sheet in which the `dark` rules apply only on a screen with a dark theme.
QString themedStyle(const QString& light, const QString& dark);

} // namespace glasstable::ui
