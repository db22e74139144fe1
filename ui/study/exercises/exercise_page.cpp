#include "ui/study/exercises/exercise_page.h"

#include "core/base/file_format.h"
#include "core/base/files.h"
#include "core/base/seeds.h"
#include "ui/study/exercises/answer_sheet.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>
#include <QScrollArea>
#include <QStandardPaths>

namespace glasstable::ui {
namespace {

using Form = ProblemSet::Form;

/// Where a set's answers are kept between sittings.
QString draftPath(const ProblemSet& set)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/glasstable/answers/" + QString::fromStdString(set.code) + ".json";
}

} // namespace

ExercisePage* ExercisePage::practice(Context context, const Exercise& exercise)
{
    return new ExercisePage(context, {{}, {}, {exercise}, {{}}}, 0);
}

ExercisePage* ExercisePage::practice(Context context, const ExerciseKind& kind)
{
    return practice(context, generateExercise(kind, context.library.catalog, freshSeed()));
}

ExercisePage* ExercisePage::assigned(Context context, const std::string& text,
                                     const std::string& fileName)
{
    const Catalog& catalog = context.library.catalog;
    const bool hasAnswers = formatOf(text, fileName) == ProblemSet::formatName(Form::Answered);
    ProblemSet set =
        ProblemSet::fromFile(text, fileName, hasAnswers ? Form::Answered : Form::Problems, catalog);
    if (const std::string path = draftPath(set).toStdString();
        !hasAnswers && QFile::exists(draftPath(set))) {
        const ProblemSet draft =
            ProblemSet::fromFile(readTextFile(path), path, Form::Answered, catalog);
        if (draft.toFile(Form::Problems) == set.toFile(Form::Problems))
            set.answers = draft.answers;
    }
    return new ExercisePage(context, std::move(set), 0);
}

ExercisePage::ExercisePage(Context context, ProblemSet set, int index)
    : m_context(context), m_set(std::move(set)), m_index(index),
      m_place(makeParagraph({}, "muted")), m_title(makeParagraph({}, "title")),
      m_statement(makeColumn({}, grid * 3 / 4)), m_score(makeParagraph({}, "heading")),
      m_verdict(makeParagraph()), m_sheet(new AnswerSheet)
{
    m_score->setObjectName("score");
    m_verdict->setObjectName("verdict");
    auto* words = new QWidget;
    QVBoxLayout* lines = makeColumn({m_place, m_title, m_score, m_verdict, nullptr}, grid * 3 / 2);
    lines->insertLayout(2, m_statement);
    words->setLayout(lines);
    QVBoxLayout* column = makeColumn({makeScroller(words)});
    column->addLayout(isPractice() ? makePracticeButtons() : makeAssignedButtons());
    QFrame* paper = makeFrame("card");
    paper->setLayout(makeRow({m_sheet}));
    paper->layout()->setContentsMargins(grid, grid, grid, grid);

    QHBoxLayout* row = makeRow({paper}, 3 * grid);
    row->insertLayout(0, column, 1);
    row->setStretchFactor(paper, 2);
    row->setContentsMargins(3 * grid, grid, 2 * grid, 2 * grid);
    setLayout(row);
    setFocusProxy(m_sheet);
    connect(m_sheet, &AnswerSheet::edited, this, &ExercisePage::keepAnswers);
    showExercise(index);
}

void ExercisePage::saveAnswersTo(const QString& path)
{
    try {
        writeFileSafely(path.toStdString(), m_set.toFile(Form::Answered));
        Q_EMIT announced(Text("Saved as %1").arg(path.toStdString()));
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
    }
}

QLayout* ExercisePage::makePracticeButtons()
{
    QPushButton* check = makeButton(translated("Check my answers"), "checkAnswers", "primary");
    QPushButton* key = makeButton(translated("Show the key"), "showKey");
    QPushButton* another = makeButton(translated("Another"), "anotherExercise");
    connect(check, &QPushButton::clicked, this, &ExercisePage::check);
    connect(m_sheet, &AnswerSheet::checkRequested, this, &ExercisePage::check);
    connect(key, &QPushButton::clicked, this, [this] {
        m_set.answers = {keyOf(exercise())};
        showExercise(0);
    });
    connect(another, &QPushButton::clicked, this,
            [this] { Q_EMIT pageRequested(practice(m_context, exerciseKind(exercise().kind))); });
    QVBoxLayout* buttons = makeColumn({check});
    buttons->addLayout(makeRow({key, another}));
    return buttons;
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
                         "json", QString::fromStdString(m_set.code + ".answers.json"),
                         [this](const QString& path) { saveAnswersTo(path); });
    });
    QVBoxLayout* buttons = makeColumn({save});
    buttons->insertLayout(0, makeRow({m_previous, m_next}));
    return buttons;
}

void ExercisePage::showExercise(int index)
{
    m_index = index;
    m_place->setText(translated(isPractice() ? Text("Practice")
                                             : Text("Exercise %1 of %2   %3")
                                                   .arg(index + 1)
                                                   .arg(m_set.exercises.size())
                                                   .arg(m_set.student.name)));
    m_title->setText(translated(exercise().title));
    clearLayout(m_statement);
    for (const QString& line : translated(exercise().statement).split('\n'))
        m_statement->addWidget(makeParagraph(line));
    m_score->clear();
    m_verdict->clear();
    if (!isPractice()) {
        m_previous->setEnabled(index > 0);
        m_next->setEnabled(index + 1 < std::ssize(m_set.exercises));
    }
    m_sheet->setExercise(exercise(), m_set.answers[index]);
}

void ExercisePage::check()
{
    const Marks marks = mark(exercise(), m_sheet->answers());
    m_score->setText(translated(Text("%1 of %2 are right.").arg(marks.right).arg(marks.all)));
    m_verdict->setText(translated(marks.verdict));
    m_sheet->showMarks(marks);
}

void ExercisePage::keepAnswers()
{
    m_set.answers[m_index] = m_sheet->answers();
    if (isPractice())
        return;
    try {
        QDir().mkpath(QFileInfo(draftPath(m_set)).path());
        writeFileSafely(draftPath(m_set).toStdString(), m_set.toFile(Form::Answered));
    } catch (const InputError& error) {
        Q_EMIT announced(Text("Autosave failed. %1").arg(error.message()));
    }
}

} // namespace glasstable::ui
