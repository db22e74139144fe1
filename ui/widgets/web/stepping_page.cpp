#include "ui/widgets/web/stepping_page.h"

#include "ui/theme/translated.h"

namespace glasstable::ui {

void SteppingPage::addStep(int index, int count, const Html& content)
{
    const Html place(Text("Step %1 of %2").arg(index + 1).arg(count));
    m_steps +=
        htmlTag("section", {{"class", "card step"}, {"data-step", QString::number(index + 1)}},
                htmlTag("p", {{"class", "place muted"}}, place) + content);
}

QByteArray SteppingPage::toFile() const
{
    const Html enlarge = htmlTag("label", {{"class", "control"}, {"hidden", ""}},
                                 htmlVoidTag("input", {{"type", "checkbox"}, {"id", "enlarge"}})
                                     + Html(Text("Larger figures")));
    const Html controls =
        htmlTag("button", {{"id", "previous"}}, Html(Text("Previous")))
        + htmlVoidTag("input",
                      {{"type", "range"}, {"id", "slider"}, {"aria-label", translated("Step")}})
        + htmlTag("button", {{"id", "next"}, {"class", "primary"}}, Html(Text("Next")));
    WebPage page{m_title,
                 "steps",
                 {},
                 htmlTag("header", {}, htmlTag("h1", {}, Html(m_title)) + enlarge)
                     + htmlTag("main", {{"aria-live", "polite"}}, m_steps)
                     + htmlTag("nav", {{"class", "control"}, {"hidden", ""}}, controls)};
    m_figures.addSharedPartsTo(page);
    return page.toFile();
}

} // namespace glasstable::ui
