#include "ui/study/debug/keep_test_dialog.h"

#include "ai/tree_game/tree_entry.h"
#include "core/match/program_spec.h"
#include "ui/theme/preferences.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/host.h"

#include <QCheckBox>
#include <QDir>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>

#include <nlohmann/json.hpp>

namespace glasstable::ui {
namespace {

/// Returns all optimal moves if the position can be solved, and otherwise the expert's move.
std::vector<std::string> bestMoves(const GameEntry& entry, const Observation& observation,
                                   bool seesAll, const Job& job)
{
    if (!entry.analysis.valueMoves || !seesAll || observation.moves.size() == 1)
        return {entry.strongestAgent().create()->decide(observation, job).move};
    return entry.analysis.solve(*observation.view, true, job).moves;
}

/// Adds a line to a file of cases, which need not exist yet. A file that holds anything else is
/// refused, and left as it was.
void appendCase(const std::filesystem::path& path, const Json& added, const Catalog& catalog)
{
    std::string text = QFile::exists(path) ? host().readTextFile(path) : "";
    if (!text.empty() && !text.ends_with('\n'))
        text += '\n';
    text += added.dump() + '\n';
    readCasesOrTrees(text, path.string(), catalog);
    host().writeFileSafely(path, text);
}

/// The program that is to move or, failing that, any program in the game.
Player programAt(const Timeline& timeline, NodeId position)
{
    const std::vector<Player>& seats = timeline.setup().seats;
    const auto runsProgram = [](const Player& player) { return player && player->program; };
    const Player& mover = seats[timeline[position].state->actor().value()];
    const auto other = std::ranges::find_if(seats, runsProgram);
    if (runsProgram(mover))
        return mover;
    return other == seats.end() ? Player() : *other;
}

std::string folderOfAgent(const Player& agent)
{
    return agent && agent->program ? agent->program->folder : std::string();
}

/// A program's tests belong in its folder, so the last file is offered only if it lies there.
QString suggestedTestsFile(const Player& agent)
{
    const QString own = QString::fromStdString(folderOfAgent(agent));
    const QDir folder = own.isEmpty() ? QDir::home() : QDir(own);
    const QString last = preferences::testsFile.get();
    const bool fits = own.isEmpty() || last.startsWith(folder.absolutePath() + '/');
    return fits && !last.isEmpty() ? last : folder.filePath("agent-tests.jsonl");
}

Text howToRunTests(const std::string& file, const Player& agent)
{
    std::string command = "glasstable-cli check " + shellWord(file);
    if (!agent)
        return Text("To run it, add --agent and your agent to this command: %1").arg(command);
    command += " --agent " + shellWord(agent->toString());
    // A saved agent knows its folder, but a plain command runs in the current one.
    if (const std::string folder = folderOfAgent(agent);
        !folder.empty() && savedNameOf(agent).empty())
        command = "cd " + shellWord(folder) + " && " + command;
    return Text("To run it: %1").arg(command);
}

} // namespace

KeepTestDialog::KeepTestDialog(const Catalog& catalog, const Json& testCase, Player agent,
                               QWidget* parent)
    : QDialog(parent), m_catalog(catalog), m_case(std::make_shared<const Json>(testCase)),
      m_agent(std::move(agent)), m_note(new QLineEdit),
      m_file(withName(new QLineEdit, "testsFile")),
      m_error(withName(makeParagraph({}, "error"), "keepError"))
{
    setWindowTitle(translated("Keep as test"));
    setAttribute(Qt::WA_DeleteOnClose);
}

KeepTestDialog::KeepTestDialog(const Catalog& catalog, const Json& testCase, const Text& note,
                               const AgentSpec& agent, QWidget* parent)
    : KeepTestDialog(catalog, testCase, agent, parent)
{
    m_note->setText(translated(note));
    arrange(makeColumn({makeParagraph(
        translated("The test holds the position of this finding. Your agent fails it now, and "
                   "passes it once the fault is fixed."),
        "muted")}));
}

KeepTestDialog::KeepTestDialog(const Catalog& catalog, const Timeline& timeline, NodeId position,
                               QWidget* parent)
    : KeepTestDialog(
        catalog, caseOf(timeline.observation(position, timeline[position].state->actor().value())),
        programAt(timeline, position), parent)
{
    const AnyState& state = *timeline[position].state;
    const Observation observation = timeline.observation(position, state.actor().value());
    m_legalMoves = observation.moves;
    m_expectsAudit = withName(new QCheckBox(translated("The agent's trace must pass the audit")),
                              "expectsAudit");
    m_expectsAudit->setChecked(true);
    m_expectsMove = withName(new QCheckBox(translated("The agent must play one of these moves")),
                             "expectsMove");
    m_moves = withName(new QListWidget, "acceptableMoves", translated("Acceptable moves"));
    for (const std::string& move : m_legalMoves)
        (new QListWidgetItem(translated(observation.game->describe(move)), m_moves))
            ->setCheckState(Qt::Unchecked);
    m_moves->setEnabled(false);
    connect(m_expectsMove, &QCheckBox::toggled, m_moves, &QWidget::setEnabled);

    const auto explained = [](const Text& words) {
        return makeParagraph(translated(words), "muted");
    };
    arrange(makeColumn(
        {explained(Text("The test contains only what %1 can see.")
                       .arg(timeline.setup().seatName(observation.seat))),
         m_expectsAudit,
         explained(Text("Every correct search passes this, whatever its depth and evaluation. "
                        "An agent that sends no trace only has to play a legal move.")),
         m_expectsMove,
         explained(Text("The best moves are ticked for you. A correct search with a depth limit "
                        "may not find them, so use this only for a move that your agent can see.")),
         m_moves}));

    connect(&m_worker, &Worker::failed, this,
            [this](const Text& cause) { showIfAny(*m_error, cause); });
    m_worker.start([&entry = *timeline.setup().entry, observation,
                    seesAll = observation.view->equals(*state.view(Observers::all()))](
                       const Job& job) { return bestMoves(entry, observation, seesAll, job); },
                   [this](const std::vector<std::string>& best) { tick(best); });
}

void KeepTestDialog::arrange(QLayout* expectation)
{
    m_file->setText(suggestedTestsFile(m_agent));
    m_error->hide();

    QPushButton* browse = makeButton(translated("Choose a file…"), "browse", this, [this] {
        askForPath(this, translated("Keep as test"), false,
                   [this](const QString& path) { m_file->setText(path); });
    });
    QPushButton* cancel = makeButton(translated("Cancel"), "cancel", this, &QDialog::reject);
    QPushButton* keep = makeButton(translated("Add to the file"), "keepTest", this,
                                   &KeepTestDialog::accept, "primary");

    auto* fields = new QGridLayout;
    for (int row = 0; const auto& [title, field] : {std::pair(translated("Note"), m_note),
                                                    std::pair(translated("File"), m_file)}) {
        field->setAccessibleName(title);
        fields->addWidget(makeLabel(title, "caption"), row, 0);
        fields->addWidget(field, row++, 1);
    }
    fields->addWidget(browse, 1, 2);
    setLayout(makeColumn({makeLabel(translated("Keep as test"), "subtitle"), expectation, fields,
                          m_error, makeRow({nullptr, cancel, keep})},
                         grid * 3 / 2, dialogMargins));
    keep->setDefault(true);
    const int width = scaled(600);
    resize(width, m_moves ? 540 : layout()->totalHeightForWidth(width));
}

void KeepTestDialog::tick(const std::vector<std::string>& best)
{
    if (!ticked().empty())
        return;
    for (int row = m_moves->count() - 1; row >= 0; --row) {
        if (std::ranges::count(best, m_legalMoves[row]) > 0) {
            m_moves->item(row)->setCheckState(Qt::Checked);
            m_moves->setCurrentRow(row);
        }
    }
}

std::vector<std::string> KeepTestDialog::ticked() const
{
    std::vector<std::string> moves;
    for (int row = 0; row < m_moves->count(); ++row) {
        if (m_moves->item(row)->checkState() == Qt::Checked)
            moves.push_back(m_legalMoves[row]);
    }
    return moves;
}

Json KeepTestDialog::chosenExpectation() const
{
    Json expect = Json::object();
    if (m_expectsAudit->isChecked())
        expect["audit"] = true;
    if (m_expectsMove->isChecked() && ticked().empty())
        throw InputError(Text("Tick at least one move."));
    if (m_expectsMove->isChecked())
        expect["move"] = ticked();
    if (expect.empty())
        throw InputError(Text("Tick at least one thing that the test should check."));
    return expect;
}

void KeepTestDialog::accept()
{
    const std::string path = m_file->text().trimmed().toStdString();
    try {
        Json kept = *m_case;
        if (m_moves)
            kept["expect"] = chosenExpectation();
        if (!m_note->text().isEmpty())
            kept["note"] = m_note->text().toStdString();
        appendCase(path, kept, m_catalog);
    } catch (const InputError& error) {
        showIfAny(*m_error, error.message());
        return;
    }
    preferences::testsFile.set(QString::fromStdString(path));
    QDialog::accept();
    const std::string file =
        QFileInfo(QString::fromStdString(path)).absoluteFilePath().toStdString();
    Q_EMIT announced(Text::sentences({Text("The test was saved."), howToRunTests(file, m_agent)}));
}

} // namespace glasstable::ui
