#include "ui/study/exercises/exercise_page.h"

#include "core/base/file_format.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"
#include "ui/study/exercises/answer_sheet.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QComboBox>
#include <QEvent>
#include <QScrollArea>

namespace glasstable::ui {
namespace {

using Form = ProblemSet::Form;

/// Explains how to fill in the multiple-choice blanks, if there are any.
QString typingHint(const Exercise& exercise)
{
    const auto blank = std::ranges::find_if(
        exercise.blanks, [](const Blank& each) { return !each.choices.empty(); });
    if (blank == exercise.blanks.end())
        return {};
    return blank->choices.front() == yesMark
               ? translated("Type v for ✓, or click a box to switch between ✓ and x.")
               : translated("Type a letter, or click its box to go through the choices.");
}

Text emptyBlanksNote(const ProblemSet& set)
{
    std::vector<std::string> unfinished;
    for (std::size_t index = 0; index < set.exercises.size(); ++index) {
        const Answers& answers = set.answers[index];
        if (std::ranges::any_of(set.exercises[index].blanks, [&](const Blank& blank) {
                return !answers.contains(blank.id) || trimmed(answers.at(blank.id)).empty();
            }))
            unfinished.push_back(std::to_string(index + 1));
    }
    if (unfinished.empty())
        return {};
    const Text note = unfinished.size() == 1 ? Text("Exercise %1 still has empty boxes.")
                                             : Text("Exercises %1 still have empty boxes.");
    return note.arg(join(unfinished, ", "));
}

} // namespace

ExercisePage* ExercisePage::practice(Context context, const Exercise& exercise)
{
    return new ExercisePage(context, {.practice = {{}, {}, {exercise}, {{}}}}, 0);
}

ExercisePage* ExercisePage::practice(Context context, const ExerciseKind& kind, Difficulty level)
{
    const Exercise exercise = generateExercise(kind, context.library.catalog, freshSeed(), level);
    return new ExercisePage(context, {.practice = {{}, {}, {exercise}, {{}}}, .level = level}, 0);
}

ExercisePage* ExercisePage::assigned(Context context, const std::string& text,
                                     const std::string& fileName)
{
    const Catalog& catalog = context.library.catalog;
    const bool hasAnswers = formatOf(text, fileName) == ProblemSet::formatName(Form::Answered);
    Work work{AnswerDraft(ProblemSet::fromFile(
        text, fileName, hasAnswers ? Form::Answered : Form::Problems, catalog))};
    if (!hasAnswers)
        work.inputs = {fileName};
    else if (work.draft->alternative().empty())
        work.file = host().openedFile(fileName);
    return new ExercisePage(context, std::move(work), 0);
}

ExercisePage::ExercisePage(Context context, Work work, int index)
    : m_context(context), m_work(std::move(work)), m_index(index),
      m_place(makeParagraph({}, "muted")), m_title(makeParagraph({}, "title")),
      m_statement(makeColumn({}, grid * 3 / 4)),
      m_score(withName(makeParagraph({}, "heading"), "score")),
      m_verdict(withName(makeParagraph(), "verdict")), m_sheet(new AnswerSheet)
{
    QVBoxLayout* words =
        makeColumn({m_place, m_title, m_score, m_verdict, m_statement, nullptr}, grid * 3 / 2);
    QVBoxLayout* column = makeColumn({makeScroller(makeWidget(words))});
    if (m_work.draft && !m_work.draft->alternative().empty())
        column->addWidget(makeVersionNotice());
    column->addLayout(isPractice() ? makePracticeButtons() : makeAssignedButtons());
    QFrame* paper =
        makeFrame(makeRow({makeScroller(m_sheet)}, grid, {grid, grid, grid, grid}), "card");
    setLayout(makeRow({{column, 1}, {paper, 2}}, 3 * grid, {3 * grid, grid, 2 * grid, 2 * grid}));
    setFocusProxy(m_sheet);
    connect(m_sheet, &AnswerSheet::edited, this, &ExercisePage::keepAnswers);
    showExercise(index);
}

void ExercisePage::saveAnswersTo(const QString& path)
{
    if (!m_work.draft)
        return;
    syncDraft();
    try {
        if (!m_work.file || m_work.file->path() != path.toStdString())
            m_work.file = host().outputFile(path.toStdString(), m_work.inputs);
        Q_EMIT announced(Text::lines(
            {saveFile(*m_work.file, m_work.draft->toAnswerFile()), emptyBlanksNote(m_work.set())}));
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
    }
}

bool ExercisePage::event(QEvent* event)
{
    // Another window may have been working on the same set.
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::Show)
        syncDraft();
    return StudyPage::event(event);
}

QLayout* ExercisePage::makePracticeButtons()
{
    QPushButton* check = makeButton(translated("Check my answers"), "checkAnswers", this,
                                    &ExercisePage::check, "primary");
    connect(m_sheet, &AnswerSheet::checkRequested, this, &ExercisePage::check);
    QPushButton* key = makeButton(translated("Show answers"), "showKey", this, [this] {
        m_work.practice.answers = {keyOf(exercise())};
        showExercise(0);
    });
    QPushButton* another = makeButton(translated("New exercise"), "anotherExercise", this, [this] {
        Q_EMIT pageRequested(practice(m_context, exerciseKind(exercise().kind), m_work.level));
    });
    QComboBox* level =
        withName(new QComboBox, "exerciseLevel", translated("Level of the new exercise"));
    for (const Difficulty each : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        level->addItem(translated(titleOf(each)));
    level->setCurrentIndex(static_cast<int>(m_work.level));
    connect(level, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_work.level = static_cast<Difficulty>(index); });
    m_buttons = {check, key, level, another};
    return makeColumn({makeRow({check, key}), makeRow({level, {another, 1}})});
}

QLayout* ExercisePage::makeAssignedButtons()
{
    m_previous = makeButton(translated("Previous"), "previousExercise");
    m_next = makeButton(translated("Next"), "nextExercise");
    QPushButton* save =
        makeButton(translated("Save my answers to hand in…"), "saveAnswers", "primary");
    connect(m_previous, &QPushButton::clicked, this, [this] { showExercise(m_index - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { showExercise(m_index + 1); });
    connect(save, &QPushButton::clicked, this, [this] {
        askForFileToSave(this, translated("Save my answers"), translated("Glasstable files"),
                         "json", QString::fromStdString(m_work.set().code + ".answers.json"),
                         [this](const QString& path) { saveAnswersTo(path); });
    });
    m_buttons = {m_next, save, m_previous};
    return makeColumn({makeRow({m_previous, m_next}), save});
}

QWidget* ExercisePage::makeVersionNotice()
{
    QPushButton* swap = makeButton(translated("Switch to the other version"), "switchVersion");
    connect(swap, &QPushButton::clicked, this, [this] {
        if (m_work.draft)
            m_work.draft->swapAlternative();
        syncDraft();
    });
    QLabel* notice =
        makeParagraph(translated("Some answers in this file differ from those last typed on this "
                                 "computer. The newer ones were filled in."));
    return makeFrame(makeColumn({notice, swap}, grid, {grid, grid, grid, grid}), "card");
}

void ExercisePage::showExercise(int index)
{
    m_index = index;
    const Student& student = m_work.set().student;
    m_place->setText(translated(
        isPractice()
            ? Text("Practice")
            : Text("Exercise %1 of %2   %3")
                  .arg(index + 1)
                  .arg(m_work.set().exercises.size())
                  .arg(Text::list({Text::plain(student.name),
                                   student.id.empty() ? Text() : Text::plain(student.id)}))));
    m_title->setText(translated(exercise().title));
    clearLayout(m_statement);
    for (const QString& line : translated(exercise().statement).split('\n'))
        m_statement->addWidget(makeParagraph(line));
    if (const QString hint = typingHint(exercise()); !hint.isEmpty())
        m_statement->addWidget(withName(makeParagraph(hint, "muted"), "typingHint"));
    showIfAny(*m_score, {});
    showIfAny(*m_verdict, {});
    if (!isPractice()) {
        m_previous->setEnabled(index > 0);
        m_next->setEnabled(index + 1 < std::ssize(m_work.set().exercises));
    }
    m_sheet->setExercise(exercise(), m_work.set().answers[index]);
    QWidget* before = m_sheet->lastField();
    for (QWidget* button : std::as_const(m_buttons))
        setTabOrder(std::exchange(before, button), button);
}

void ExercisePage::check()
{
    const Marks marks = mark(exercise(), m_sheet->answers());
    showIfAny(*m_score, Text("%1 of %2 answers are accepted. Your mark is %3.")
                            .arg(marks.right)
                            .arg(marks.all)
                            .arg(Number::percent(marks.share())));
    showIfAny(*m_verdict, marks.verdict);
    m_sheet->showMarks(marks);
}

void ExercisePage::keepAnswers()
{
    if (m_work.draft)
        m_work.draft->edit(m_index, m_sheet->answers());
    else
        m_work.practice.answers[m_index] = m_sheet->answers();
    syncDraft();
}

void ExercisePage::syncDraft()
{
    if (!m_work.draft)
        return;
    try {
        m_work.draft->sync();
    } catch (const InputError& error) {
        Q_EMIT announced(Text("Autosave failed. %1").arg(error.message()));
    }
    m_sheet->setAnswers(m_work.set().answers[m_index]);
}

} // namespace glasstable::ui
