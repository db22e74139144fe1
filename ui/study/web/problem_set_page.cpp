#include "ui/study/web/problem_set_page.h"

#include "ui/study/web/exercise_html.h"
#include "ui/theme/translated.h"

#include <QCryptographicHash>

#include <nlohmann/json.hpp>

namespace glasstable::ui {
namespace {

/// The answer file with nothing filled in, which the page's script completes.
std::string emptyAnswerFile(ProblemSet set)
{
    set.answers.assign(set.exercises.size(), {});
    set.saved.reset();
    return Json::parse(set.toFile(ProblemSet::Form::Answered)).dump();
}

/// What the script may have to say.
Json scriptMessages()
{
    Json messages;
    for (const auto& [name, text] : {
             std::pair{"filled",
                       Text("Filled in: %1 of %2").arg(std::string("{0}")).arg(std::string("{1}"))},
             {"saved", Text("Your browser is saving %1, usually in your Downloads folder. Hand in "
                            "that file, not this page.")
                           .arg(std::string("{0}"))},
             {"changed", Text("You have changed your answers since you saved them. Save them again "
                              "before you hand them in.")},
             {"loaded", Text("The answers in %1 have been filled in.").arg(std::string("{0}"))},
             {"replace", Text("This file differs from what you have typed here. Replace your "
                              "answers with those in the file?")},
             {"unreadable", Text("%1 is not an answer file. Choose a file that you saved with "
                                 "\"Save my answers to hand in\".")
                                .arg(std::string("{0}"))},
             {"foreign",
              Text("%1 has the answers to another problem set.").arg(std::string("{0}"))},
         })
        messages[name] = translated(text).toStdString();
    return messages;
}

Html setHeader(const ProblemSet& set)
{
    const Student& student = set.student;
    Html header = htmlTag("h1", {}, Html(Text("Problem set")));
    header += htmlTag("p", {{"id", "student"}, {"class", "heading"}},
                      Html(Text::list({student.name.empty() ? Text() : Text::plain(student.name),
                                       student.id.empty() ? Text() : Text::plain(student.id)})));
    header += htmlTag("p", {{"class", "muted"}}, Html(Text("Set %1").arg(set.code)));
    // The script hides this notice, and shows one of the next two.
    header += htmlTag("p", {{"id", "no-script"}, {"class", "notice control"}},
                      Html(Text("Your answers cannot be saved here. Download this file, and open "
                                "it in a web browser with JavaScript turned on.")));
    header += htmlTag("p", {{"id", "draft"}, {"class", "control"}, {"hidden", ""}},
                      Html(Text("This browser keeps a draft as you type. When you have finished, "
                                "save your answers as a file, and hand in that file.")));
    header += htmlTag(
        "p", {{"id", "no-draft"}, {"class", "notice control"}, {"role", "alert"}, {"hidden", ""}},
        Html(Text("This browser cannot keep a draft. Save your answers as a file "
                  "before you close the page, and load that file to continue.")));
    return htmlTag("header", {}, header);
}

Html setFooter()
{
    const Html buttons = htmlTag("button", {{"id", "save"}, {"class", "primary"}},
                                 Html(Text("Save my answers to hand in")))
                         + htmlTag("button", {{"id", "load"}}, Html(Text("Load saved answers…")))
                         + htmlVoidTag("input", {{"id", "file"}, {"type", "file"}, {"hidden", ""}});
    return htmlTag("footer", {{"id", "actions"}, {"class", "card control"}, {"hidden", ""}},
                   htmlTag("p", {{"id", "filled"}, {"class", "heading"}}, Html())
                       + htmlTag("div", {}, buttons)
                       + htmlTag("p", {{"id", "news"}, {"role", "status"}}, Html()));
}

} // namespace

QByteArray webPageOf(const ProblemSet& set)
{
    WebFigures figures;
    Html exercises;
    for (std::size_t index = 0; index < set.exercises.size(); ++index) {
        const Exercise& exercise = set.exercises[index];
        const Html title(Text("%1.  %2").arg(index + 1).arg(exercise.title));
        exercises += htmlTag("section", {{"class", "card exercise"}},
                             htmlTag("h2", {}, title) + exerciseHtml(exercise, figures));
    }

    // Two sets may have the same code, but they must not share a draft.
    const std::string file = emptyAnswerFile(set);
    const QByteArray digest =
        QCryptographicHash::hash(QByteArray::fromStdString(file), QCryptographicHash::Sha256);
    const Json data{{"file", Json::parse(file)},
                    {"draft", "glasstable/" + digest.toHex().left(24).toStdString() + "/"},
                    {"messages", scriptMessages()}};

    const Text title = Text::list(
        {Text("Problem set"), Text::plain(set.student.name.empty() ? set.code : set.student.name)});
    WebPage page{translated(title),
                 "problem_set",
                 {},
                 setHeader(set) + htmlTag("main", {}, exercises) + setFooter()
                     + htmlJson("data", QString::fromStdString(data.dump()))};
    figures.addSharedPartsTo(page);
    return page.toFile();
}

} // namespace glasstable::ui
