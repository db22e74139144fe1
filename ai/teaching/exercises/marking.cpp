#include "ai/teaching/exercises/marking.h"

#include "ai/teaching/exercises/answer_file.h"
#include "core/base/csv.h"
#include "core/base/strings.h"

#include <fmt/format.h>

#include <numeric>

namespace glasstable {
namespace {

using Status = MarkRow::Status;

/// A readable answer file for one of the keys.
struct Attempt {
    std::string file;
    Uploader uploader;
    std::optional<SaveTime> saved;
    /// Empty blanks are left out.
    std::vector<Answers> answers;
    bool isLate = false;

    bool isEmpty() const { return std::ranges::all_of(answers, &Answers::empty); }
};

double meanShare(const std::vector<double>& shares)
{
    return std::accumulate(shares.begin(), shares.end(), 0.0) / static_cast<double>(shares.size());
}

MarkRow markedRow(const ProblemSet& key, const Attempt& attempt)
{
    MarkRow row{key.student, Status::Marked, {}, {attempt.file}};
    std::vector<Text> remarks{attempt.isLate ? Text("The course site marked it as late.") : Text()};
    for (std::size_t index = 0; index < key.exercises.size(); ++index) {
        const Marks marks = mark(key.exercises[index], attempt.answers[index]);
        row.shares.push_back(marks.share());
        row.marks.push_back(marks);
        if (attempt.answers[index].empty())
            remarks.push_back(Text("Exercise %1 was not attempted.").arg(index + 1));
        else if (marks.firstWrong)
            remarks.push_back(Text("Exercise %1. %2").arg(index + 1).arg(marks.verdict));
    }
    row.remark = Text::lines(remarks);
    row.answers = attempt.answers;
    return row;
}

Text scoreOf(const ProblemSet& key, const Attempt& attempt)
{
    Text score = Text("%1 scores %2.")
                     .arg(attempt.file)
                     .arg(Number::percent(meanShare(markedRow(key, attempt).shares), 1));
    if (!attempt.saved)
        return score;
    const std::string time = formatSaveTime(*attempt.saved);
    return Text::sentences(
        {score,
         Text("It was saved on %1 at %2 UTC.").arg(time.substr(0, 10)).arg(time.substr(11, 8))});
}

/// Returns the reason why a student's latest attempt cannot be trusted, or an empty Text.
Text conflictAmong(const std::vector<Attempt>& attempts, const Attempt& latest, std::size_t student,
                   const std::vector<ProblemSet>& keys)
{
    const auto any = [&](auto test) { return std::ranges::any_of(attempts, test); };
    for (const Attempt& attempt : attempts) {
        const Uploader& other = attempt.uploader;
        if (other.rulesOut(student))
            return Text(
                       "The file names suggest that someone else handed in this student's set: %1.")
                .arg(other.students.size() == 1 ? keys[other.students.front()].student.name
                                                : other.source);
    }

    const auto differs = [&](const Attempt& each) { return each.answers != latest.answers; };
    const auto isFromElsewhere = [&](const Attempt& each) {
        const Uploader& one = each.uploader;
        const Uploader& other = latest.uploader;
        if (one.source == other.source)
            return false;
        const bool bothNameTheStudent = one.students.size() == 1 && other.students.size() == 1;
        return (one.isAccount && other.isAccount) || (differs(each) && !bothNameTheStudent);
    };
    if (any(isFromElsewhere))
        return Text("These files may come from different people.");

    // A time in the future shows that the student's clock was wrong.
    const bool isTimed = latest.saved && *latest.saved < nextSaveTime() + std::chrono::days(1);
    if (any([&](const Attempt& each) {
            return differs(each) && !(isTimed && each.saved && each.saved < latest.saved);
        }))
        return Text("These files differ, and do not show which was saved last.");
    if (latest.isEmpty() && any(differs))
        return Text("The file that was saved last is empty, but an earlier file contains answers.");
    return {};
}

/// Whether the account could be the student's, with a name that a download has garbled. A site that
/// runs a name's words together may also drop its letters outside ASCII.
bool mayHaveLostLetters(const Student& student, const Uploader& uploader)
{
    const auto isOutsideAscii = [](unsigned char byte) { return byte > 0x7f; };
    return uploader.source.find(' ') == std::string::npos
           && std::ranges::any_of(student.name, isOutsideAscii);
}

class Marker {
public:
    Marker(const std::vector<ProblemSet>& keys, const std::vector<HandedInFile>& files)
        : m_keys(keys), m_finder(keys, files), m_attempts(keys.size()), m_notes(keys.size())
    {
    }

    void read(const HandedInFile& file)
    {
        const Uploader uploader = m_finder.find(file);
        Text fault = file.fault;
        try {
            if (file.text) {
                take(AnswerFile(*file.text, file.path), file, uploader);
                return;
            }
        } catch (const InputError& error) {
            fault = error.message();
        }
        // The advice to save a PDF or a picture as UTF-8 would not help here.
        if (!file.text && !file.isClosedArchive && !lowerCase(file.path).ends_with(".json"))
            fault = Text("%1 is not an answer file. The file to hand in is the .json file that "
                         "\"Save my answers to hand in\" writes.")
                        .arg(file.path);
        const std::optional<std::size_t> owner =
            ownerOfDamaged(file.path + "\n" + file.text.value_or(""), uploader);
        m_leftOver.push_back({owner,
                              {owner ? m_keys[*owner].student : Student(),
                               Status::Damaged,
                               {},
                               {file.path},
                               fault}});
        if (owner && file.isClosedArchive)
            m_closedArchives[*owner] = file.path;
    }

    std::vector<MarkRow> finish()
    {
        std::vector<MarkRow> rows;
        for (std::size_t student = 0; student < m_keys.size(); ++student) {
            MarkRow row =
                m_attempts[student].empty() ? rowWithoutAttempt(student) : rowFromAttempts(student);
            m_notes[student].push_back(row.remark);
            row.remark = Text::sentences(m_notes[student]);
            rows.push_back(std::move(row));
        }
        for (const LeftOver& each : m_leftOver)
            rows.push_back(each.row);
        return rows;
    }

private:
    struct LeftOver {
        /// Whose damaged file it is, if that is known.
        std::optional<std::size_t> owner;
        MarkRow row;
    };

    void take(const AnswerFile& file, const HandedInFile& handedIn, const Uploader& uploader)
    {
        const std::string& name = handedIn.path;
        const auto key = std::ranges::find(m_keys, file.code(), &ProblemSet::code);
        const auto student = static_cast<std::size_t>(key - m_keys.begin());
        if (uploader.students.size() == 1 && uploader.rulesOut(student)) {
            m_notes[uploader.students.front()].push_back(
                Text("This student seems to have handed in %1, which answers another set.")
                    .arg(name));
        }
        if (key == m_keys.end()) {
            const Text remark =
                Text("This file answers the set %1, but there is no answer key for that set.")
                    .arg(excerpt(file.code()));
            m_leftOver.push_back({{}, {{}, Status::Foreign, {}, {name}, remark}});
            return;
        }
        Attempt attempt{name, uploader, file.saved(), file.answersTo(*key), handedIn.isLate};
        for (Answers& answers : attempt.answers)
            std::erase_if(answers, [](const auto& each) { return trimmed(each.second).empty(); });
        if (const auto changed = file.firstChangedExercise(*key)) {
            throw InputError(Text::sentences(
                {Text("Exercise %1 in this file is not the problem that was assigned.")
                     .arg(*changed + 1),
                 scoreOf(*key, attempt)}));
        }
        m_attempts[student].push_back(std::move(attempt));
        if (uploader.isAccount)
            m_setsOfAccount[uploader.source].insert(student);
    }

    /// Looks for a conflict in files other than the student's own attempts.
    Text conflictFromOtherFiles(std::size_t student) const
    {
        for (const Attempt& attempt : m_attempts[student]) {
            const Uploader& uploader = attempt.uploader;
            const auto couldBeOwn = [&](std::size_t other) {
                return other != student && !uploader.rulesOut(other);
            };
            if (uploader.isAccount
                && std::ranges::any_of(m_setsOfAccount.at(uploader.source), couldBeOwn))
                return Text("The account %1 handed in the sets of several students.")
                    .arg(uploader.source);
            if (uploader.isUnmatched && !mayHaveLostLetters(m_keys[student].student, uploader))
                return Text("The account %1 belongs to nobody on the roster.").arg(uploader.source);
        }
        if (const auto archive = m_closedArchives.find(student); archive != m_closedArchives.end())
            return Text("%1 could not be opened, and may contain later work. Unpack it and mark "
                        "again.")
                .arg(archive->second);
        return {};
    }

    /// Returns a warning if the account that handed in a marked file could not be identified.
    static Text caveatAbout(const Uploader& uploader)
    {
        if (!uploader.isAccount || (uploader.isCertain && uploader.students.size() == 1))
            return {};
        if (uploader.isIdentified())
            return Text("The account %1 fits several students with this name, and the roster has "
                        "no id that tells them apart. Check whose it is.")
                .arg(uploader.source);
        return Text("The account %1 could not be matched to the roster. Check that it is this "
                    "student's.")
            .arg(uploader.source);
    }

    std::optional<std::size_t> ownerOfDamaged(const std::string& nameAndText,
                                              const Uploader& uploader) const
    {
        // A set's code comes near the start of its file.
        const std::string_view start = std::string_view(nameAndText).substr(0, 4096);
        std::vector<std::size_t> named;
        for (std::size_t student = 0; student < m_keys.size(); ++student) {
            if (start.find(m_keys[student].code) != std::string_view::npos
                && !uploader.rulesOut(student))
                named.push_back(student);
        }
        // A file with several codes, such as a sheet of marks, does not belong to one student.
        if (named.size() == 1)
            return named.front();
        return uploader.students.size() == 1 ? std::optional(uploader.students.front())
                                             : std::nullopt;
    }

    MarkRow rowWithoutAttempt(std::size_t student)
    {
        const auto damaged = std::ranges::find(m_leftOver, student, &LeftOver::owner);
        if (damaged == m_leftOver.end())
            return {m_keys[student].student};
        MarkRow row = std::move(damaged->row);
        m_leftOver.erase(damaged);
        return row;
    }

    MarkRow rowFromAttempts(std::size_t student)
    {
        const ProblemSet& key = m_keys[student];
        const std::vector<Attempt>& attempts = m_attempts[student];
        const Attempt& latest = *std::ranges::max_element(attempts, {}, &Attempt::saved);
        if (const auto damaged = std::ranges::find(m_leftOver, student, &LeftOver::owner);
            damaged != m_leftOver.end()) {
            m_notes[student].push_back(
                Text("This student's file %1 could not be read.").arg(damaged->row.files.front()));
        }
        if (const Text conflict = Text::sentences({conflictAmong(attempts, latest, student, m_keys),
                                                   conflictFromOtherFiles(student)});
            !conflict.isEmpty()) {
            MarkRow row{key.student, Status::Conflict};
            std::vector<Text> remarks{conflict};
            for (const Attempt& attempt : attempts) {
                row.files.push_back(attempt.file);
                remarks.push_back(scoreOf(key, attempt));
            }
            row.remark = Text::sentences(remarks);
            return row;
        }
        for (const Attempt& attempt : attempts) {
            if (&attempt == &latest)
                continue;
            const Text why = attempt.answers == latest.answers
                                 ? Text("It has the same answers as %1.")
                                 : Text("%1 was saved later, and counts instead.");
            const Text remark = Text::sentences({scoreOf(key, attempt), why.arg(latest.file)});
            m_leftOver.push_back(
                {{}, {key.student, Status::Duplicate, {}, {attempt.file}, remark}});
        }
        m_notes[student].push_back(caveatAbout(latest.uploader));
        return markedRow(key, latest);
    }

    const std::vector<ProblemSet>& m_keys;
    UploaderFinder m_finder;
    // These two have an item for each key.
    std::vector<std::vector<Attempt>> m_attempts;
    std::vector<std::vector<Text>> m_notes;
    std::vector<LeftOver> m_leftOver;
    std::map<std::string, std::set<std::size_t>> m_setsOfAccount;
    /// By the index of the student's key.
    std::map<std::size_t, std::string> m_closedArchives;
};

} // namespace

std::vector<MarkRow> markAnswers(const std::vector<ProblemSet>& keys,
                                 const std::vector<HandedInFile>& files)
{
    Marker marker(keys, files);
    for (const HandedInFile& file : files)
        marker.read(file);
    return marker.finish();
}

std::string markSheet(const std::vector<MarkRow>& rows, const std::vector<ProblemSet>& keys)
{
    const auto percent = [](double share) { return fmt::format("{:.1f}", 100 * share); };
    std::size_t exercises = 0;
    for (const ProblemSet& key : keys)
        exercises = std::max(exercises, key.exercises.size());
    std::vector<std::string> header{"id", "name", "status", "percent"};
    for (std::size_t index = 1; index <= exercises; ++index)
        header.push_back("exercise_" + std::to_string(index));
    header.insert(header.end(), {"file", "remark"});

    std::string sheet = "\xEF\xBB\xBF" + csvLine(header);
    for (const MarkRow& row : rows) {
        std::vector<std::string> cells{
            row.student.id, row.student.name,
            MarkRow::statusNames.at(static_cast<std::size_t>(row.status)),
            row.shares.empty() ? "" : percent(meanShare(row.shares))};
        std::ranges::transform(row.shares, std::back_inserter(cells), percent);
        cells.resize(header.size() - 2);
        cells.insert(cells.end(), {join(row.files, "; "), row.remark.english()});
        // A file name may contain any bytes, and a spreadsheet limits the length of a cell.
        constexpr std::size_t maxCellBytes = 30'000;
        for (std::string& cell : cells) {
            cell = printable(cell, maxCellBytes);
            std::ranges::replace(cell, '\n', ' ');
        }
        sheet += csvLine(cells);
    }
    return sheet;
}

} // namespace glasstable
