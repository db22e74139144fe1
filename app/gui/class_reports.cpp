#include "app/gui/class_reports.h"

#include "ai/evaluation/league/league_report.h"
#include "app/grading/feedback.h"
#include "app/grading/submission_marks.h"
#include "app/platform/output_file.h"
#include "core/base/strings.h"
#include "ui/theme/translated.h"

#include <QLocale>

#include <numeric>

namespace glasstable {
namespace {

using Path = std::filesystem::path;
using Rows = std::vector<std::vector<Text>>;
using ui::ReportTable;
using ui::RowDetail;

Text percentCell(std::optional<double> share, int decimals = 1)
{
    return share ? Text("%1").arg(Number::percent(*share, decimals)) : Text();
}

Text saveTable(const Path& path, std::string_view contents, const std::vector<Path>& inputs)
{
    const Text backup = OutputFile(path, inputs).write(contents);
    return Text::sentences({Text("Saved as %1").arg(path.string()), backup});
}

/// A sheet from the window is for a spreadsheet, so it follows the window's own number format.
std::string inLocalFormat(const std::string& sheet, bool rosterHasComma = false)
{
    return rosterHasComma || QLocale().decimalPoint() == "," ? withDecimalCommas(sheet) : sheet;
}

void offerGradebook(ui::ClassReport& report, const ColumnChoice& columns,
                    const std::vector<Path>& inputs,
                    const std::function<FilledGradebook(const Gradebook&)>& fill)
{
    report.gradebookColumns = [columns](const Path& file) {
        return Gradebook::markColumns(file, columns);
    };
    report.saveGradebook = [columns, inputs, fill](const GradebookTarget& target, const Path& out) {
        const FilledGradebook filled = fill(Gradebook(target, columns));
        std::vector<Path> kept = inputs;
        kept.push_back(target.file);
        std::vector<Text> lines = filled.report;
        // Text nests once for each line that it joins, so a long list is shortened.
        constexpr std::size_t maxLines = 200;
        lines.resize(std::min(lines.size(), maxLines));
        if (filled.keepsOtherMarks)
            lines.insert(
                lines.end(),
                Text("To replace one earlier mark, clear its cell and fill in the gradebook again. "
                     "To replace them all, tick \"Replace earlier marks\"."));
        return Text::lines({saveTable(out, filled.bytes, kept), Text::lines(lines)});
    };
}

Text titleOf(MarkRow::Status status)
{
    const std::array titles{Text("Marked"),      Text("Not handed in"), Text("Unusable file"),
                            Text("Not counted"), Text("Another set"),   Text("Conflict")};
    return titles.at(static_cast<std::size_t>(status));
}

Text titleOf(Grade::Status status)
{
    const std::array titles{Text("Marked"),           Text("Faulty"),
                            Text("Too slow"),         Text("Not run"),
                            Text("Several programs"), Text("Error on this computer")};
    return titles.at(static_cast<std::size_t>(status));
}

Text remarkOn(const Grade& grade)
{
    if (grade.identicalTo.empty())
        return grade.remark;
    return Text::sentences(
        {Text("Its code is identical to that of %1.").arg(join(grade.identicalTo, ", ")),
         grade.remark});
}

RowDetail detailOfMark(const ClassMarks& marks, std::size_t index)
{
    const MarkRow& row = marks.rows[index];
    const auto conflict = marks.conflicts.find(index);
    if (conflict == marks.conflicts.end())
        return {Text::lines(
            {row.files.empty() ? whyUnmarked(row) : Text::plain(row.files.front()), row.remark})};
    RowDetail detail{conflict->second.remark};
    if (row.status == MarkRow::Status::Marked)
        detail.text =
            Text::lines({Text("You chose %1.").arg(row.files.front()), row.remark, detail.text});
    for (const std::string& file : conflict->second.files)
        detail.choices.push_back({Text::plain(file), file});
    return detail;
}

ReportTable tableOfMarks(const Text& title, const std::shared_ptr<const ClassMarks>& marks,
                         const std::vector<std::size_t>& shown)
{
    Rows rows;
    rows.reserve(shown.size());
    for (const std::size_t index : shown) {
        const MarkRow& row = marks->rows[index];
        rows.push_back({Text::plain(row.student.name), Text::plain(row.student.id),
                        titleOf(row.status), percentCell(shareOf(row)), row.remark});
    }
    ReportTable table = ui::makeReportTable(
        title, {Text("Name"), Text("Id"), Text("Status"), Text("Mark"), Text("Remark")}, rows);
    table.detail = [marks, shown](int row, int) { return detailOfMark(*marks, shown.at(row)); };
    table.note = Text("Select a row to read its remark. For a conflict, you can then choose the "
                      "file that counts.");
    return table;
}

/// The rows that need the lecturer, with the conflicts first.
std::vector<std::size_t> rowsToCheck(const ClassMarks& marks)
{
    std::vector<std::size_t> rows;
    for (std::size_t index = 0; index < marks.rows.size(); ++index) {
        const MarkRow::Status status = marks.rows[index].status;
        if (status != MarkRow::Status::Marked && status != MarkRow::Status::Duplicate)
            rows.push_back(index);
    }
    std::ranges::stable_sort(rows, std::greater(),
                             [&](std::size_t index) { return marks.rows[index].status; });
    return rows;
}

/// A league, with its result worked out once.
struct ScoredLeague {
    League league;
    LeagueResult result;
};
using LeaguePtr = std::shared_ptr<const ScoredLeague>;

/// Lists a pair's games, as the entrant at this place in the ranking saw them.
void addGames(const LeaguePtr& scored, const LeaguePair& pair, int place, RowDetail& detail)
{
    constexpr std::size_t maxListed = 2000;
    const auto& ranking = scored->result.ranking;
    const std::string& opponent = ranking[pair.first == place ? pair.second : pair.first].name;
    const std::array patterns{Text("Game %1: lost to %2"), Text("Game %1: drew with %2"),
                              Text("Game %1: won against %2")};
    for (const LeagueGame& game : scored->league.gamesOf(pair.pairing)) {
        if (detail.choices.size() == maxListed)
            return;
        Result best = Result::Loss;
        for (std::size_t seat = 0; seat < game.entrants.size(); ++seat) {
            if (game.entrants[seat] == ranking[place].entrant)
                best = std::max(best, game.results[seat]);
        }
        detail.choices.push_back(
            {patterns.at(static_cast<std::size_t>(best)).arg(game.number + 1).arg(opponent),
             {},
             [scored, number = game.number] { return scored->league.replay(number); }});
    }
}

ReportTable rankingTable(const LeaguePtr& scored)
{
    Rows rows;
    for (const LeagueStanding& standing : scored->result.ranking) {
        const int rank = scored->result.rankOf(static_cast<int>(rows.size()));
        rows.push_back({Text("%1").arg(rank), Text::plain(standing.name),
                        Text("%1").arg(Number{standing.rating}),
                        Text("%1 to %2").arg(Number{standing.low}).arg(Number{standing.high}),
                        Text("%1").arg(standing.wins), Text("%1").arg(standing.draws),
                        Text("%1").arg(standing.losses), standing.remark});
    }
    ReportTable table =
        ui::makeReportTable(Text("Ranking"),
                            {Text("Rank"), Text("Agent"), Text("Rating"), Text("95% interval"),
                             Text("Wins"), Text("Draws"), Text("Losses"), Text("Remark")},
                            rows);
    table.note = Text("Ratings are on the Elo scale, and their mean is 1500. If two intervals "
                      "overlap, the order of those agents may be luck. Select an agent to open its "
                      "games.");
    table.detail = [scored](int place, int) {
        const LeagueStanding& standing = scored->result.ranking[place];
        RowDetail detail{Text::lines({Text::plain(standing.name), standing.remark})};
        for (const LeaguePair& pair : scored->result.pairs) {
            if (pair.first == place || pair.second == place)
                addGames(scored, pair, place, detail);
        }
        return detail;
    };
    return table;
}

ReportTable crossTable(const LeaguePtr& scored)
{
    ReportTable table{Text("Cross-table"), {}};
    for (const LeagueStanding& standing : scored->result.ranking) {
        table.columns.push_back(Text("%1").arg(++table.rowCount));
        table.rowTitles.push_back(Text("%1. %2").arg(table.rowCount).arg(standing.name));
    }
    table.cell = [scored](int row, int column) {
        return percentCell(scored->result.scoreOf(row, column), 0);
    };
    table.note = Text("A cell is the score of its row's agent against the agent with its column's "
                      "number. Select a cell to open those games.");
    table.detail = [scored](int row, int column) {
        const LeagueResult& result = scored->result;
        const LeaguePair* pair = result.pairOf(row, column);
        if (!pair)
            return RowDetail{Text("These agents have not played each other.")};
        RowDetail detail{Text("%1 scored %2 against %3.")
                             .arg(result.ranking[row].name)
                             .arg(percentCell(result.scoreOf(row, column)))
                             .arg(result.ranking[column].name)};
        addGames(scored, *pair, row, detail);
        return detail;
    };
    return table;
}

} // namespace

ui::ClassReport reportOnSets(const Assigned& assigned, const AssignPlan& plan)
{
    Rows rows;
    rows.reserve(assigned.sets.size());
    for (const ProblemSet& set : assigned.sets)
        rows.push_back({Text::plain(set.student.name), Text::plain(set.student.id),
                        Text::plain(set.code + (assigned.notice.isEmpty() ? ".html" : ".json"))});
    ReportTable table =
        ui::makeReportTable(Text("New sets"), {Text("Name"), Text("Id"), Text("File")}, rows);
    table.note = Text("Give each student their own file from the folder \"sets\", and keep the "
                      "folder \"keys\" to yourself. When the answers are in, go to Mark homework.");
    return {Text::lines({Text::sentences(assigned.describe(plan)), assigned.notice}), {table}};
}

ui::ClassReport reportOnMarks(ClassMarks classMarks, const AssignmentRecord& record,
                              const std::vector<Path>& inputs)
{
    const auto marks = std::make_shared<const ClassMarks>(std::move(classMarks));
    std::vector<std::size_t> all(marks->rows.size());
    std::iota(all.begin(), all.end(), 0);
    ui::ClassReport report{describeMarks(*marks), {tableOfMarks(Text("Marks"), marks, all)}};
    if (const std::vector<std::size_t> doubtful = rowsToCheck(*marks); !doubtful.empty()) {
        report.tables.push_back(
            tableOfMarks(Text("To check (%1)").arg(doubtful.size()), marks, doubtful));
        // A conflict must not be overlooked.
        if (marks->rows[doubtful.front()].status == MarkRow::Status::Conflict)
            report.shownFirst = 1;
    }
    const TextTable mistakes = firstMistakesTable(*marks);
    report.tables.push_back(ui::makeReportTable(mistakes.title, mistakes.columns, mistakes.rows));
    report.tables.back().note = mistakes.note;

    report.saveSheet = [marks, inputs, hasComma = record.hasDecimalComma](const Path& path) {
        return saveTable(path, inLocalFormat(markSheet(marks->rows, marks->keys), hasComma),
                         inputs);
    };
    offerGradebook(report, record.columns, inputs, [marks](const Gradebook& gradebook) {
        return gradebook.fill(studentMarks(*marks));
    });
    report.saveFeedback = [marks](const Path& folder, const ProgressReport& progress) {
        const auto word = [](const Text& text) { return ui::translated(text).toStdString(); };
        return writeFeedback(*marks, folder, word, progress);
    };
    return report;
}

ui::ClassReport reportOnAssignment(const std::vector<std::string>& files, const Path& folder)
{
    Rows rows(files.size());
    std::ranges::transform(files, rows.begin(),
                           [](const std::string& file) { return std::vector{Text::plain(file)}; });
    ReportTable table = ui::makeReportTable(Text("Assignment"), {Text("File")}, rows);
    table.note = Text("Give this folder to your students. README.md states the task, and they "
                      "complete my_agent.py. You can edit the task and the tests. When their "
                      "programs are in, choose the submissions and press Grade the agents.");
    return {Text("The assignment is in %1.").arg(folder.string()), {table}};
}

ui::ClassReport reportOnGrades(ClassGrades classGrades, const GradingRequest& request)
{
    const auto graded = std::make_shared<const ClassGrades>(std::move(classGrades));
    const std::size_t cases = request.plan.cases.size();
    Rows rows;
    for (const Grade& grade : graded->grades) {
        std::vector<Text>& cells =
            rows.emplace_back(std::vector{Text::plain(grade.submission), titleOf(grade.status)});
        if (const auto& score = grade.score) {
            cells.insert(cells.end(),
                         {percentCell(score->mark), percentCell(score->games.score(), 0),
                          cases > 0 ? Text("%1 of %2").arg(score->casesPassed).arg(cases) : Text(),
                          percentCell(score->audit, 0), percentCell(score->trees, 0)});
        }
        cells.resize(7);
        cells.push_back(remarkOn(grade));
    }
    ReportTable table =
        ui::makeReportTable(Text("Marks"),
                            {Text("Submission"), Text("Status"), Text("Mark"), Text("Games"),
                             Text("Cases"), Text("Audit"), Text("Trees"), Text("Remark")},
                            rows);
    table.note = Text::lines({Text("Select a row to read its remark."), graded->notice});
    table.detail = [graded](int row, int) {
        const Grade& grade = graded->grades.at(row);
        return RowDetail{Text::lines({Text::plain(join(grade.programs, ", ")), remarkOn(grade)})};
    };
    ui::ClassReport report{Text("Submissions graded: %1 of %2. The seed was %3.")
                               .arg(graded->grades.size())
                               .arg(graded->submissions.size())
                               .arg(std::to_string(request.plan.games.setup.seed)),
                           {table}};
    report.saveSheet = [graded, request](const Path& path) {
        return saveTable(path, inLocalFormat(sheetOf(graded->grades, request.plan)),
                         request.inputs);
    };
    offerGradebook(report, {}, request.inputs, [graded](const Gradebook& gradebook) {
        return fillFromGrades(gradebook, *graded);
    });
    return report;
}

ui::ClassReport reportOnLeague(League played, const Text& notice)
{
    LeagueResult result = played.result();
    const auto scored =
        std::make_shared<const ScoredLeague>(ScoredLeague{std::move(played), std::move(result)});
    const Text unfinished = Text("The league is not finished: %1 of %2 games have been played.")
                                .arg(scored->result.games)
                                .arg(scored->result.plannedGames);
    ui::ClassReport report{
        Text::lines({describeLeague(scored->league),
                     notice.isEmpty() && !scored->result.isFinished() ? unfinished : notice}),
        {rankingTable(scored), crossTable(scored)}};
    if (const std::vector<LeagueAbsentee>& absentees = scored->result.absentees;
        !absentees.empty()) {
        Rows rows(absentees.size());
        std::ranges::transform(absentees, rows.begin(), [](const LeagueAbsentee& absentee) {
            return std::vector{Text::plain(absentee.name), absentee.remark};
        });
        ReportTable& table = report.tables.emplace_back(ui::makeReportTable(
            Text("Left out (%1)").arg(rows.size()), {Text("Submission"), Text("Reason")}, rows));
        table.detail = [rows](int row, int) { return RowDetail{Text::lines(rows.at(row))}; };
    }
    report.saveSheet = [scored](const Path& path) {
        return saveTable(path, inLocalFormat(leagueCsv(scored->result)), {});
    };
    return report;
}

} // namespace glasstable
