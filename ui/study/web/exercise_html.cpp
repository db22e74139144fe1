#include "ui/study/web/exercise_html.h"

#include "ui/cards/playing_card_art.h"
#include "ui/study/exercises/exercise_figure.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <nlohmann/json.hpp>

namespace glasstable::ui {
namespace {

Html fieldHtml(const Blank& blank, HtmlAttributes attributes = {})
{
    attributes.insert(attributes.end(), {{"name", QString::fromStdString(blank.id)},
                                         {"aria-label", translated(blank.label)},
                                         {"autocomplete", "off"}});
    if (blank.choices.empty()) {
        // A phone's number pad has no minus sign and no letters, so this is a plain text field.
        attributes.insert(
            attributes.end(),
            {{"maxlength", "40"}, {"autocapitalize", "off"}, {"spellcheck", "false"}});
        return htmlVoidTag("input", attributes);
    }
    Html options = htmlTag("option", {}, Html());
    for (const std::string& choice : blank.choices)
        options += htmlTag("option", {}, Html(QString::fromStdString(choice)));
    return htmlTag("select", attributes, options);
}

/// Places a field over its box in a figure, however large the figure is shown.
QString placementOf(const QRectF& box, QSizeF figure)
{
    const auto percent = [](double part, double whole) {
        return QString::number(100 * part / whole, 'f', 2) + '%';
    };
    return "left:" + percent(box.left(), figure.width()) + ";top:"
           + percent(box.top(), figure.height()) + ";width:" + percent(box.width(), figure.width())
           + ";height:" + percent(box.height(), figure.height());
}

/// The page's script shows the hint while the content is too wide, so that no blank is overlooked.
Html scrollerHtml(const Html& content)
{
    return htmlTag("p", {{"class", "notice control"}, {"hidden", ""}},
                   Html(Text("Drag sideways to see the rest.")))
           + htmlTag("div", {{"class", "scroller"}}, content);
}

/// The tree is the window's own figure, with the fields laid over it.
Html treeHtml(const Exercise& exercise, WebFigures& figures)
{
    Exercise tree = exercise;
    tree.sheets.clear();
    const ExerciseFigure laid = figureOf(tree);
    const QSizeF size = laid.figure.size;
    const Text description = Text("The game tree %1").arg(exercise.problem->value("tree", ""));
    Html content = figures.add([&tree] { return figureOf(tree).figure; }, translated(description));
    for (const Blank& blank : exercise.blanks) {
        if (const auto box = laid.boxes.find(blank.id); box != laid.boxes.end())
            content += fieldHtml(blank, {{"style", placementOf(box->second, size)}});
    }
    return scrollerHtml(htmlTag(
        "div", {{"class", "tree"}, {"style", "--width:" + svgLength(size.width())}}, content));
}

Html moveHtml(const MoveName& move, WebFigures& figures)
{
    const auto make = [&move] {
        constexpr double height = 28;
        const QSizeF size(moveWidth(move, height) + 2, height);
        return Figure{size, [&move, size](QPainter& painter) {
                          paintMove(painter, {{}, size}, move, theme().text);
                      }};
    };
    return figures.add(make, translated(move.phrase));
}

Html cellHtml(const Sheet::Cell& cell, const Exercise& exercise, WebFigures& figures)
{
    Html content(cell.words);
    if (cell.move)
        content += moveHtml(*cell.move, figures);
    if (!cell.genes.empty())
        content += htmlTag("code", {}, Html(QString::fromStdString(cell.genes)));
    if (const auto blank = std::ranges::find(exercise.blanks, cell.blank, &Blank::id);
        blank != exercise.blanks.end())
        content += fieldHtml(*blank, {{"class", blank->type == Blank::Type::Word ? "word" : ""}});
    return htmlTag("td", {}, content);
}

/// A sheet becomes a real table, which fits a small screen and which a screen reader can follow.
Html sheetHtml(const Sheet& sheet, const Exercise& exercise, WebFigures& figures)
{
    Html headings;
    for (const Text& column : sheet.columns)
        headings += htmlTag("th", {{"scope", "col"}}, Html(column));
    Html rows = headings.isEmpty() ? Html() : htmlTag("tr", {}, headings);
    for (const std::vector<Sheet::Cell>& row : sheet.rows) {
        Html cells;
        for (const Sheet::Cell& cell : row)
            cells += cellHtml(cell, exercise, figures);
        rows += htmlTag("tr", {}, cells);
    }
    const Html title = sheet.title.isEmpty() ? Html() : htmlTag("h3", {}, Html(sheet.title));
    const Html table = htmlTag(
        "table",
        {{"class", headings.isEmpty() ? "list" : ""}, {"aria-label", translated(sheet.title)}},
        rows);
    return htmlTag("div", {{"class", "sheet"}}, title + scrollerHtml(table));
}

} // namespace

Html exerciseHtml(const Exercise& exercise, WebFigures& figures)
{
    Html sheets;
    for (const Sheet& sheet : exercise.sheets)
        sheets += sheetHtml(sheet, exercise, figures);
    return htmlParagraphs(translated(exercise.statement))
           + (exercise.tree ? treeHtml(exercise, figures) : Html())
           + htmlTag("div", {{"class", "sheets"}}, sheets);
}

} // namespace glasstable::ui
