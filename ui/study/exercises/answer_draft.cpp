#include "ui/study/exercises/answer_draft.h"

#include "ai/teaching/exercises/answer_file.h"
#include "core/base/digest.h"
#include "ui/widgets/host.h"
#include "ui/widgets/store_lock.h"

#include <QDir>
#include <QStandardPaths>

namespace glasstable::ui {
namespace {

QString draftFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/glasstable/answers/";
}

} // namespace

AnswerDraft::AnswerDraft(ProblemSet set)
    : m_set(std::move(set)), m_path(draftFolder().toStdString() + m_set.code + ".json"),
      m_pending(m_set.answers)
{
    // Sets made with one seed can share a code. The second of them gets a draft of its own.
    Digest problems;
    problems.add(m_set.toFile(ProblemSet::Form::Problems));
    const std::filesystem::path ownPath =
        draftFolder().toStdString() + m_set.code + "." + problems.toString() + ".json";
    if (QFile::exists(ownPath) || (QFile::exists(m_path) && !readStored(m_path)))
        m_path = ownPath;

    const std::optional<Stored> draft = readStored(m_path);
    if (!draft)
        return;
    const bool isFileLater = m_set.saved > draft->saved;
    std::vector<Answers> olderAnswers(m_pending.size());
    for (std::size_t index = 0; index < olderAnswers.size(); ++index) {
        for (const auto& [blank, drafted] : draft->answers[index]) {
            const auto [shown, isNew] = m_set.answers[index].emplace(blank, drafted);
            const bool disagree = !isNew && shown->second != drafted;
            if (!disagree || !isFileLater)
                m_pending[index].erase(blank);
            if (!disagree)
                continue;
            const std::string lost = isFileLater ? drafted : std::exchange(shown->second, drafted);
            if (!lost.empty())
                olderAnswers[index][blank] = lost;
        }
    }
    m_set.saved = std::max(m_set.saved, draft->saved);
    if (!std::ranges::all_of(olderAnswers, &Answers::empty)) {
        m_alternative = std::move(olderAnswers);
        m_needsBackup = isFileLater;
    }
}

void AnswerDraft::swapAlternative()
{
    for (std::size_t index = 0; index < m_alternative.size(); ++index) {
        for (auto& [blank, other] : m_alternative[index])
            change(index, blank, std::exchange(other, m_set.answers[index][blank]));
    }
    m_needsBackup = true;
}

void AnswerDraft::edit(std::size_t exercise, const Answers& filled)
{
    for (const Blank& blank : m_set.exercises[exercise].blanks) {
        const auto answerIn = [&](const Answers& answers) {
            return answers.contains(blank.id) ? answers.at(blank.id) : std::string();
        };
        if (answerIn(filled) != answerIn(m_set.answers[exercise]))
            change(exercise, blank.id, answerIn(filled));
    }
}

void AnswerDraft::sync()
{
    QDir().mkpath(draftFolder());
    StoreLock lock(QString::fromStdString(m_path.string()));
    if (lock.acquire() == QLockFile::LockFailedError)
        throw InputError(Text("Another window is writing this file.")).inFile(m_path.string());

    const std::optional<Stored> draft = readStored(m_path);
    for (std::size_t index = 0; draft && index < m_pending.size(); ++index) {
        for (const auto& [blank, answer] : draft->answers[index]) {
            if (!m_pending[index].contains(blank))
                m_set.answers[index][blank] = answer;
        }
        m_set.saved = std::max(m_set.saved, draft->saved);
    }
    if (std::ranges::all_of(m_pending, &Answers::empty))
        return;
    const std::string text = m_set.toFile(ProblemSet::Form::Answered);
    if (m_needsBackup || !draft)
        host().outputFile(m_path, {})->write(text);
    else
        host().writeFileSafely(m_path, text);
    m_needsBackup = false;
    m_pending.assign(m_pending.size(), {});
}

std::string AnswerDraft::toAnswerFile() const
{
    ProblemSet handedIn = m_set;
    handedIn.saved = nextSaveTime(m_set.saved);
    for (Answers& answers : handedIn.answers)
        std::erase_if(answers, [](const auto& each) { return each.second.empty(); });
    return handedIn.toFile(ProblemSet::Form::Answered);
}

/// Returns nothing if the file is missing or damaged, or belongs to a set with other problems.
std::optional<AnswerDraft::Stored> AnswerDraft::readStored(const std::filesystem::path& path) const
{
    try {
        const AnswerFile file(host().readTextFile(path), path.string());
        if (file.firstChangedExercise(m_set))
            return std::nullopt;
        return Stored{file.answersTo(m_set), file.saved()};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void AnswerDraft::change(std::size_t exercise, const std::string& blank, const std::string& answer)
{
    m_set.answers[exercise][blank] = m_pending[exercise][blank] = answer;
    m_set.saved = nextSaveTime(m_set.saved);
}

} // namespace glasstable::ui
