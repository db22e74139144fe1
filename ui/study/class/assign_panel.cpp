#include "ui/study/class/assign_panel.h"

#include "core/base/csv.h"
#include "core/base/seeds.h"
#include "core/match/case_file.h"
#include "ui/theme/language.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/host.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace glasstable::ui {
namespace {

ClassReport previewOf(const Roster& roster)
{
    std::vector<std::vector<Text>> students;
    students.reserve(roster.students.size());
    for (const Student& student : roster.students) {
        std::vector<Text> others(student.otherIds.size());
        std::ranges::transform(student.otherIds, others.begin(), Text::plain);
        students.push_back(
            {Text::plain(student.name), Text::plain(student.id), Text::list(others)});
    }
    std::vector<std::vector<Text>> skipped;
    skipped.reserve(roster.skipped.size());
    for (const auto& [line, text, reason] : roster.skipped)
        skipped.push_back({Text::plain(std::to_string(line)), Text::plain(text), reason});

    const std::vector<Text> columns = describeRoster(roster);
    ClassReport report{
        Text::sentences(
            {Text("Students on the roster: %1.").arg(students.size()), columns.at(0),
             roster.idColumns.empty() ? Text("No column of ids was found.") : columns.at(1)}),
        {makeReportTable(Text("Students"), {Text("Name"), Text("Id"), Text("Other ids")},
                         students)}};
    report.tables.front().note =
        Text("Check that these are your students. Nothing has been written yet.");
    if (!skipped.empty()) {
        report.tables.push_back(makeReportTable(Text("Skipped rows (%1)").arg(skipped.size()),
                                                {Text("Line"), Text("Contents"), Text("Reason")},
                                                skipped));
        report.tables.back().detail = [skipped](int row, int) {
            return RowDetail{Text::lines({skipped.at(row)[1], skipped.at(row)[2]})};
        };
    }
    return report;
}

/// The roster's headings or, if it cannot be read unaided, the cells of its first fullest row.
std::vector<std::string> likelyHeadings(const std::filesystem::path& file)
{
    std::vector<CsvRow> rows;
    try {
        const std::string text = host().readTextFile(file);
        rows = readCsv(text, file.string());
        return readRoster(text, file.string()).headings;
    } catch (const InputError&) {
        const auto fullest = std::ranges::max_element(rows, {}, [](const CsvRow& row) {
            return std::ssize(row.cells) - std::ranges::count(row.cells, "");
        });
        return fullest == rows.end() ? std::vector<std::string>() : fullest->cells;
    }
}

QWidget* makeKindBoxes(std::vector<std::string>& chosen)
{
    auto* boxes = new QGridLayout;
    boxes->setContentsMargins({});
    boxes->setSpacing(grid / 2);
    for (const ExerciseKind& kind : exerciseKinds()) {
        auto* box = withName(new QCheckBox(translated(kind.title)), ("kind_" + kind.name).c_str());
        box->setToolTip(translated(kind.summary));
        box->setChecked(std::ranges::count(chosen, kind.name) > 0);
        QObject::connect(box, &QCheckBox::toggled, box, [&chosen, &kind](bool isOn) {
            std::erase(chosen, kind.name);
            if (isOn)
                chosen.push_back(kind.name);
            std::ranges::sort(chosen, {},
                              [](const std::string& name) { return &exerciseKind(name); });
        });
        boxes->addWidget(box, boxes->count() / 2, boxes->count() % 2);
    }
    return makeWidget(boxes);
}

} // namespace

AssignPanel::AssignPanel(ClassWork& classWork) : TaskPanel(classWork, ClassTask::Assign)
{
    addRoster();
    QLineEdit* folder = form().addPath("setsFolder", Text("Folder for the sets and their keys"),
                                       ClassForm::PathKind::Folder, entries().plan.folder,
                                       Text("A new or empty folder"));
    m_exercisePart = form().addPart();
    addExercises(*m_exercisePart);
    m_latePart = form().addPart();
    m_latePart->addHeading(Text("Late students"));
    m_latePart->addHelp(Text("This folder has homework already. To add students, choose a newer "
                             "roster above, or type one student here. Nobody else's set changes."));
    m_latePart->addText("lateName", Text("Name"), entries().roster.late.name);
    m_latePart->addText("lateId", Text("Id, as in the gradebook"), entries().roster.late.id);
    m_start = addCommand("assignSets", {}, [this] { start(); });

    connect(folder, &QLineEdit::textChanged, this, &AssignPanel::followFolder);
    connect(&work(), &ClassWork::busyChanged, this, &AssignPanel::followFolder);
    listColumns();
    followFolder();
}

void AssignPanel::addRoster()
{
    form().addHeading(Text("Students"));
    QLineEdit* file = form().addPath("roster", Text("Roster"), ClassForm::PathKind::Table,
                                     entries().roster.file, Text("The course site's CSV export"));
    connect(file, &QLineEdit::textChanged, this, [this] { entries().roster.columns = {}; });
    connect(file, &QLineEdit::editingFinished, this, [this] {
        // A student who was typed in would be added in place of the new roster's.
        for (QLineEdit* typed : m_latePart->findChildren<QLineEdit*>())
            typed->clear();
        listColumns();
        previewRoster();
    });
    m_columnPart = form().addPart();
    const std::array names{"nameColumn", "surnameColumn", "idColumn"};
    const std::array titles{Text("Column of names"), Text("Rest of the name"),
                            Text("Column of ids")};
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        m_columns.at(index) = withName(new QComboBox, names.at(index));
        m_columnPart->addRow(titles.at(index), m_columns.at(index));
        connect(m_columns.at(index), &QComboBox::currentIndexChanged, this,
                &AssignPanel::chooseColumns);
    }
}

void AssignPanel::addExercises(ClassForm& part)
{
    AssignPlan& plan = entries().plan;
    part.addHeading(Text("Exercises"));
    part.add(makeKindBoxes(plan.sets.kinds));
    auto* level = withName(new QComboBox, "exerciseLevel");
    for (const Difficulty each : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        level->addItem(translated(titleOf(each)));
    level->setCurrentIndex(static_cast<int>(plan.sets.level));
    connect(level, &QComboBox::currentIndexChanged, this,
            [&plan](int index) { plan.sets.level = static_cast<Difficulty>(index); });
    part.addRow(Text("Difficulty"), level);
    part.addNumber("exerciseCount", Text("Exercises of each kind"), plan.sets.count, 1, 100);
    part.addSwitch("withPdfs", Text("Also write PDFs to print"), plan.pdf);

    const bool hasOwn = !entries().ownTree.empty() || !entries().ownPositions.empty();
    ClassForm* own = part.addFoldedPart("ownExercises", Text("Your own tree or position"), hasOwn);
    own->addHelp(Text("Every student gets the same exercise from these."));
    own->addText("ownTree", Text("Tree, in brackets"), entries().ownTree,
                 Text::plain("((3 5) (2 9))"));
    own->addPath("ownPositions", Text("File of positions"), ClassForm::PathKind::File,
                 entries().ownPositions, Text("Optional"));
}

void AssignPanel::listColumns()
{
    const RosterOrder& roster = entries().roster;
    const std::vector<std::string> headings = likelyHeadings(roster.file);
    std::vector<std::string> chosen = roster.columns.name;
    chosen.resize(2);
    chosen.push_back(roster.columns.id);
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        QComboBox& list = *m_columns.at(index);
        const QSignalBlocker quiet(list);
        list.clear();
        list.addItem(translated(index == 1 ? Text("None") : Text("Automatic")), QString());
        for (const std::string& heading : headings) {
            if (!heading.empty())
                list.addItem(QString::fromStdString(heading), QString::fromStdString(heading));
        }
        list.setCurrentIndex(std::max(0, list.findData(QString::fromStdString(chosen[index]))));
    }
    m_columns[1]->setEnabled(!roster.columns.name.empty());
    m_columnPart->setVisible(!headings.empty());
}

void AssignPanel::chooseColumns()
{
    const auto chosen = [this](std::size_t index) {
        return m_columns.at(index)->currentData().toString().toStdString();
    };
    ColumnChoice& columns = entries().roster.columns;
    columns = {{}, chosen(2)};
    if (!chosen(0).empty())
        columns.name = {chosen(0), chosen(1)};
    std::erase(columns.name, "");
    m_columns[1]->setEnabled(!columns.name.empty());
    previewRoster();
}

void AssignPanel::previewRoster()
{
    const RosterOrder& roster = entries().roster;
    ClassWork::Outcome outcome = outcomeOf({});
    try {
        if (!roster.file.empty())
            outcome =
                outcomeOf(previewOf(readRoster(host().readTextFile(roster.file),
                                               roster.file.filename().string(), roster.columns)));
    } catch (const InputError& error) {
        outcome.fault = error.message();
    }
    work().setOutcome(ClassTask::Assign, outcome);
}

void AssignPanel::followFolder()
{
    bool hasSets = false;
    attempt([&] { hasSets = classHost().earlierPlan(entries().plan.folder).has_value(); });
    m_exercisePart->setVisible(!hasSets);
    m_latePart->setVisible(hasSets);
    m_start->setText(translated(hasSets ? Text("Add the late students") : Text("Write the sets")));
}

AssignPlan AssignPanel::newPlan() const
{
    AssignPlan plan = entries().plan;
    plan.sets.seed = freshSeed();
    plan.language = language().toStdString();
    const Catalog& catalog = work().catalog();
    if (!entries().ownTree.empty())
        plan.sets.own.push_back(exerciseOfTree(entries().ownTree, catalog));
    if (const std::filesystem::path& file = entries().ownPositions; !file.empty()) {
        for (const Case& position : readCases(host().readTextFile(file), file.string(), catalog))
            plan.sets.own.push_back(exerciseAt(position.timeline, catalog));
    }
    if (plan.sets.kinds.empty() && plan.sets.own.empty())
        throw InputError(Text("Choose at least one kind of exercise."));
    return plan;
}

void AssignPanel::start()
{
    const std::optional<AssignPlan> earlier = classHost().earlierPlan(entries().plan.folder);
    RosterOrder roster = entries().roster;
    if (!earlier)
        roster.late = {};
    if (roster.late.name.empty())
        require(roster.file, Text("Choose a roster first."));
    require(entries().plan.folder, Text("Choose a folder for the sets first."));
    const AssignPlan plan = earlier ? *earlier : newPlan();
    entries().marking.assignment = plan.folder;
    work().start(ClassTask::Assign, [roster, plan](const ClassWork::Run& run) {
        return outcomeOf(classHost().assign(roster, plan, run.reportOrStop));
    });
}

} // namespace glasstable::ui
