#include "app/grading/feedback.h"

#include "app/platform/output_file.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <set>

namespace glasstable {
namespace {

constexpr std::string_view feedbackStyle =
    "body{font:16px/1.5 system-ui,sans-serif;max-width:46em;margin:1em auto;padding:0 1em;"
    "overflow-wrap:break-word}table{border-collapse:collapse;width:100%}"
    "th,td{text-align:left;padding:.2em .6em .2em 0;border-bottom:1px solid #8886}"
    ":root{color-scheme:light dark}";

/// A web page without scripts, in which every Text stays text.
class FeedbackPage {
public:
    FeedbackPage(const Text& title, std::function<std::string(const Text&)> word)
        : m_word(std::move(word))
    {
        m_html = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n"
                 "<meta name=\"viewport\" content=\"width=device-width\">\n<style>"
                 + std::string(feedbackStyle) + "</style>\n";
        add("title", title);
        add("h1", title);
    }

    void add(const std::string& tag, const Text& text)
    {
        if (text.isEmpty() && tag == "p")
            return;
        static const std::map<char, std::string> entities{
            {'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}};
        m_html += "<" + tag + ">";
        for (const char each : printable(m_word(text), std::string::npos))
            m_html += entities.contains(each) ? entities.at(each) : std::string(1, each);
        m_html += "</" + tag + ">\n";
    }

    void add(const TextTable& table)
    {
        if (table.rows.empty())
            return;
        m_html += "<table>\n<tr>\n";
        for (const Text& heading : table.columns)
            add("th", heading);
        for (const std::vector<Text>& row : table.rows) {
            m_html += "<tr>\n";
            for (const Text& cell : row)
                add("td", cell);
        }
        m_html += "</table>\n";
    }

    const std::string& html() const { return m_html; }

private:
    std::function<std::string(const Text&)> m_word;
    std::string m_html;
};

/// The blanks whose answers were not the key's.
TextTable correctionsOf(const Exercise& exercise, const Marks& marks, const Answers& answers)
{
    TextTable table{{},
                    {Text("Step"), Text("Your answer"), Text("Correct answer"), Text("Result")}};
    for (std::size_t index = 0; index < exercise.blanks.size(); ++index) {
        const Blank& blank = exercise.blanks[index];
        const Marks::Verdict verdict = marks.verdicts.at(index);
        if (verdict == Marks::Verdict::Right)
            continue;
        const auto typed = answers.find(blank.id);
        Text result = verdict == Marks::Verdict::Empty ? Text("Not answered") : Text("Wrong");
        if (verdict == Marks::Verdict::FollowedThrough)
            result = Text("Accepted: it follows from your earlier answers");
        table.rows.push_back({blank.label,
                              Text::plain(typed == answers.end() ? "" : excerpt(typed->second)),
                              Text::plain(blank.key), result});
    }
    return table;
}

/// The remarks on the sheet of marks may name classmates, so none of them is repeated here.
void addStudentFeedback(const ProblemSet& key, const MarkRow& row, FeedbackPage& page)
{
    page.add("p", Text("Problem set %1").arg(key.code));
    const std::optional<double> share = shareOf(row);
    if (!share) {
        const Text advice =
            row.status == MarkRow::Status::Conflict
                ? Text("Please ask your lecturer.")
                : Text("The file to hand in is the .json file that \"Save my answers to hand in\" "
                       "writes, unedited. Ask your lecturer whether you may still hand it in.");
        page.add("p", Text::sentences({whyUnmarked(row), advice}));
        return;
    }
    page.add("p", Text("Your mark is %1.").arg(Number::percent(*share, 1)));
    for (std::size_t index = 0; index < key.exercises.size(); ++index) {
        const Marks& marks = row.marks.at(index);
        page.add("h2", Text("Exercise %1, %2: %3")
                           .arg(index + 1)
                           .arg(key.exercises[index].title)
                           .arg(Number::percent(marks.share(), 1)));
        page.add("p", marks.verdict);
        page.add(correctionsOf(key.exercises[index], marks, row.answers.at(index)));
    }
}

} // namespace

std::vector<FirstMistake> firstMistakes(const ClassMarks& marks)
{
    std::map<std::pair<std::string, std::string>, FirstMistake> found;
    std::map<std::pair<std::string, std::string>, std::set<std::size_t>> exerciseNumbers;
    for (std::size_t student = 0; student < marks.keys.size(); ++student) {
        const MarkRow& row = marks.rows[student];
        std::set<std::pair<std::string, std::string>> own;
        for (std::size_t index = 0; index < row.marks.size(); ++index) {
            const std::optional<int> first = row.marks[index].firstWrong;
            if (!first)
                continue;
            const Exercise& exercise = marks.keys[student].exercises[index];
            const Blank& blank = exercise.blanks.at(static_cast<std::size_t>(*first));
            Text step = blank.topic.isEmpty() ? blank.label : blank.topic;
            if (row.answers[index].empty())
                step = Text("not attempted");
            const std::pair name(exercise.kind, step.english());
            found.try_emplace(name,
                              FirstMistake{exercise.kind, exerciseKind(exercise.kind).title, step});
            found.at(name).students += own.insert(name).second ? 1 : 0;
            exerciseNumbers[name].insert(index + 1);
        }
    }
    std::vector<FirstMistake> mistakes;
    mistakes.reserve(found.size());
    for (auto& [name, mistake] : found) {
        Text numbers;
        for (const std::size_t number : exerciseNumbers.at(name))
            numbers = Text::list({numbers, Text("%1").arg(number)});
        mistake.exercise = Text("%1: %2").arg(numbers).arg(mistake.exercise);
        mistakes.push_back(mistake);
    }
    std::ranges::stable_sort(mistakes, std::greater(), &FirstMistake::students);
    return mistakes;
}

TextTable firstMistakesTable(const ClassMarks& marks)
{
    TextTable table{Text("First mistakes"),
                    {Text("Students"), Text("Exercise"), Text("First wrong step")},
                    {},
                    Text("Each row counts the students whose work on an exercise first went wrong "
                         "at that step.")};
    for (const FirstMistake& mistake : firstMistakes(marks))
        table.rows.push_back({Text("%1").arg(mistake.students), mistake.exercise, mistake.step});
    return table;
}

bool isFeedbackFile(const std::filesystem::path& path)
{
    return path.extension() == ".html"
           && path.filename().string().find(".feedback.") != std::string::npos;
}

Text writeFeedback(const ClassMarks& marks, const std::filesystem::path& folder,
                   const std::function<std::string(const Text&)>& word,
                   const ProgressReport& report)
{
    createOutputFolder(folder);
    std::size_t replaced = 0;
    const auto save = [&](const std::string& name, const FeedbackPage& page) {
        replaced +=
            OutputFile(folder / (name + ".feedback.html")).write(page.html()).isEmpty() ? 0 : 1;
    };
    const std::size_t students = marks.keys.size();
    for (std::size_t student = 0; student < students; ++student) {
        report(Text("Saving feedback %1 of %2").arg(student + 1).arg(students),
               static_cast<double>(student) / static_cast<double>(students));
        const ProblemSet& key = marks.keys[student];
        FeedbackPage page(Text("Feedback for %1").arg(key.student.name), word);
        addStudentFeedback(key, marks.rows[student], page);
        save(key.code, page);
    }
    const TextTable mistakes = firstMistakesTable(marks);
    FeedbackPage summary(mistakes.title, word);
    summary.add("p", describeMarks(marks));
    summary.add("p", mistakes.note);
    summary.add(mistakes);
    save("summary", summary);
    return Text::sentences(
        {Text("Feedback sheets written: %1. They are in %2, with the class's first mistakes in "
              "summary.feedback.html.")
             .arg(students)
             .arg(folder.string()),
         replaced > 0
             ? Text("Older sheets that were replaced, and are kept as backups: %1.").arg(replaced)
             : Text()});
}

} // namespace glasstable
