#include "ui/widgets/web/html.h"

#include "ui/theme/art.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <QCryptographicHash>
#include <QStringList>

namespace glasstable::ui {
namespace {

QString unclosedTag(const char* name, const HtmlAttributes& attributes)
{
    QString markup = '<' + QString(name);
    for (const auto& [key, value] : attributes)
        markup.append(' ').append(key).append("=\"").append(value.toHtmlEscaped()).append('"');
    return markup;
}

/// Gives the style sheets the window's colours.
QString colourVariables(bool dark)
{
    const PaintingAppearance look(dark);
    const Theme& colours = theme();
    QString rule = dark ? ":root{color-scheme:dark" : ":root{color-scheme:light";
    for (const auto& [name, colour] : {std::pair{"window", colours.window},
                                       {"panel", colours.panel},
                                       {"raised", colours.raised},
                                       {"border", colours.border},
                                       {"text", colours.text},
                                       {"muted", colours.muted},
                                       {"accent", colours.accent},
                                       {"focus", colours.focus},
                                       {"best", colours.best},
                                       {"notice", colours.noticeGround}})
        rule += QString(";--%1:%2").arg(name, colour.name());
    return rule + "}\n";
}

QString webResource(const QString& name)
{
    return QString::fromUtf8(readResource(":/web/" + name)).remove('\r');
}

} // namespace

Html::Html(const Text& text) : Html(translated(text)) {}

Html Html::fromMarkup(QString markup)
{
    Html html;
    html.m_markup = std::move(markup);
    return html;
}

Html& Html::operator+=(const Html& more)
{
    m_markup += more.m_markup;
    return *this;
}

Html htmlTag(const char* name, const HtmlAttributes& attributes, const Html& content)
{
    return Html::fromMarkup(unclosedTag(name, attributes) + '>' + content.markup() + "</" + name
                            + '>');
}

Html htmlVoidTag(const char* name, const HtmlAttributes& attributes)
{
    return Html::fromMarkup(unclosedTag(name, attributes) + "/>");
}

Html htmlParagraphs(const QString& lines)
{
    Html paragraphs;
    for (const QString& line : lines.split('\n', Qt::SkipEmptyParts))
        paragraphs += htmlTag("p", {}, Html(line));
    return paragraphs;
}

Html htmlJson(const char* id, QString json)
{
    // A browser decodes no entity in a script, but in JSON a "<" can occur only inside a string.
    return htmlTag("script", {{"type", "application/json"}, {"id", id}},
                   Html::fromMarkup(json.replace('<', "\\u003c")));
}

QByteArray WebPage::toFile() const
{
    const QString script = webResource(kind + ".js");
    const QByteArray digest = QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256);
    const QString policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
                           "base-uri 'none'; form-action 'none'; script-src 'sha256-"
                           + QString::fromLatin1(digest.toBase64()) + "'";
    const QString rules = themedStyle(colourVariables(false), colourVariables(true))
                          + webResource("page.css") + webResource(kind + ".css") + style;
    const Html head =
        htmlVoidTag("meta", {{"charset", "utf-8"}})
        + htmlVoidTag("meta", {{"http-equiv", "Content-Security-Policy"}, {"content", policy}})
        + htmlVoidTag("meta",
                      {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}})
        + htmlVoidTag("meta", {{"name", "generator"}, {"content", "Glasstable"}})
        + htmlTag("title", {}, Html(title)) + htmlTag("style", {}, Html::fromMarkup(rules));
    const Html page =
        htmlTag("html", {{"lang", language()}},
                htmlTag("head", {}, head)
                    + htmlTag("body", {}, body + htmlTag("script", {}, Html::fromMarkup(script))));
    return "<!DOCTYPE html>\n" + page.markup().toUtf8() + '\n';
}

QString themedStyle(const QString& light, const QString& dark)
{
    return light + "@media screen and (prefers-color-scheme: dark){" + dark + "}\n";
}

} // namespace glasstable::ui
