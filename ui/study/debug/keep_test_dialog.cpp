#include "ui/study/debug/keep_test_dialog.h"

#include "core/match/case_file.h"
#include "ui/theme/preferences.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/host.h"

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
    readCases(text, path.string(), catalog);
    host().writeFileSafely(path, text);
}

} // namespace

KeepTestDialog::KeepTestDialog(const Catalog& catalog, const Timeline& timeline, NodeId position,
                               QWidget* parent)
    : QDialog(parent), m_catalog(catalog),
      m_observation(timeline.observation(position, timeline[position].state->actor().value())),
      m_moves(withName(new QListWidget, "acceptableMoves", translated("Acceptable moves"))),
      m_note(new QLineEdit), m_file(withName(new QLineEdit, "testsFile")),
      m_error(withName(makeParagraph({}, "error"), "keepError"))
{
    setWindowTitle(translated("Keep as test"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string& move : m_observation.moves)
        (new QListWidgetItem(translated(m_observation.game->describe(move)), m_moves))
            ->setCheckState(Qt::Unchecked);
    const QString last = preferences::testsFile.get();
    m_file->setText(last.isEmpty() ? QDir::home().filePath("agent-tests.jsonl") : last);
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
    const Text advice = Text("The test contains only what %1 can see. Tick the moves that should "
                             "pass the test. The best moves are ticked for you.")
                            .arg(timeline.setup().seatName(m_observation.seat));
    setLayout(makeColumn({makeLabel(translated("Keep as test"), "subtitle"),
                          makeParagraph(translated(advice), "muted"), m_moves, fields, m_error,
                          makeRow({nullptr, cancel, keep})},
                         grid * 3 / 2, dialogMargins));
    keep->setDefault(true);
    resize(scaled(600), 500);

    connect(&m_worker, &Worker::failed, this,
            [this](const Text& cause) { showIfAny(*m_error, cause); });
    m_worker.start(
        [&entry = *timeline.setup().entry, observation = m_observation,
         seesAll = m_observation.view->equals(*timeline[position].state->view(Observers::all()))](
            const Job& job) { return bestMoves(entry, observation, seesAll, job); },
        [this](const std::vector<std::string>& best) { tick(best); });
}

void KeepTestDialog::tick(const std::vector<std::string>& best)
{
    if (!ticked().empty())
        return;
    for (int row = m_moves->count() - 1; row >= 0; --row) {
        if (std::ranges::count(best, m_observation.moves[row]) > 0) {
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
            moves.push_back(m_observation.moves[row]);
    }
    return moves;
}

void KeepTestDialog::accept()
{
    const std::string path = m_file->text().trimmed().toStdString();
    try {
        if (ticked().empty())
            throw InputError(Text("Tick at least one move."));
        Json kept = caseOf(m_observation);
        kept["expect"]["move"] = ticked();
        if (!m_note->text().isEmpty())
            kept["note"] = m_note->text().toStdString();
        appendCase(path, kept, m_catalog);
    } catch (const InputError& error) {
        showIfAny(*m_error, error.message());
        return;
    }
    preferences::testsFile.set(QString::fromStdString(path));
    QDialog::accept();
    Q_EMIT announced(
        Text("The test was saved. To run it: glasstable-cli check %1 --agent \"exec:COMMAND\"")
            .arg(shellWord(path)));
}

} // namespace glasstable::ui
