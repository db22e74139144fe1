#include "ui/widgets/program_dialog.h"

#include "ai/evaluation/debug/probe.h"
#include "ui/theme/preferences.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/host.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace glasstable::ui {

ProgramDialog::ProgramDialog(const GameEntry& entry, Options rules, const Player& current,
                             QWidget* parent)
    : QDialog(parent), m_entry(entry), m_rules(std::move(rules)),
      m_command(withName(new QLineEdit, "command", translated("Command"))),
      m_verdict(withName(makeParagraph(), "probeVerdict")),
      m_errors(makeTextBox("probeErrors", translated("Standard error")))
{
    setWindowTitle(translated("Your program"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_command->setPlaceholderText(translated(Text::plain("python3 my_agent.py")));
    m_command->setText(current && current->program
                           ? QString::fromStdString(current->program->command)
                           : preferences::program.get());
    m_errors->setPlaceholderText(
        translated("If the test fails, your program's error output appears here."));

    QPushButton* browse = makeButton(translated("Choose a file…"), "browse", this, [this] {
        askForPath(this, translated("Choose a script or an executable"), true,
                   [this](const QString& path) { useFile(path); });
    });
    QPushButton* probe =
        makeButton(translated("Test the connection"), "probe", this, &ProgramDialog::test);
    QPushButton* kit = makeButton(translated("Create a starter kit…"), "starterKit", this, [this] {
        askForFolder(this, translated("Choose a folder for the starter kit"),
                     [this](const QString& folder) { writeKit(folder); });
    });
    QPushButton* cancel = makeButton(translated("Cancel"), "cancelProgram", this, &QDialog::reject);
    QPushButton* use = makeButton(translated("Use program"), "useProgram", this,
                                  &ProgramDialog::accept, "primary");
    connect(&m_worker, &Worker::failed, this,
            [this](const Text& cause) { showStatus(cause, "wrong"); });

    setLayout(makeColumn(
        {makeLabel(translated("Your program"), "subtitle"),
         makeParagraph(translated("For each move, your program reads one line of JSON and replies "
                                  "with one line. It is not sandboxed and can access your files, "
                                  "so run only programs that you trust."),
                       "muted"),
         makeRow({makeLabel(translated("Command"), "caption"), m_command, browse}),
         m_verdict,
         {m_errors, 1},
         makeRow({probe, kit, nullptr, cancel, use})},
        grid * 3 / 2, dialogMargins));
    use->setDefault(true);
    showStatus(
        Text("New to this? The starter kit has working agents that you can copy and change."),
        "reading");
    resize(scaled(680), scaled(400));
}

void ProgramDialog::accept()
{
    if (const auto typed = agent()) {
        preferences::program.set(QString::fromStdString(typed->program->command));
        QDialog::accept();
        Q_EMIT chosen(*typed);
    }
}

void ProgramDialog::writeKit(const QString& folder)
{
    try {
        host().writeStarterKit(folder.toStdString());
        useFile(folder + "/my_agent.py");
        showStatus(Text("The starter kit is now in %1. Read README.md there to get started.")
                       .arg(folder.toStdString()),
                   "right");
    } catch (const InputError& error) {
        showStatus(error.message(), "wrong");
    }
}

std::optional<AgentSpec> ProgramDialog::agent()
{
    try {
        const std::string typed = m_command->text().trimmed().toStdString();
        return m_entry
            .agent(typed.starts_with(Program::prefix) ? typed
                                                      : std::string(Program::prefix) + typed)
            .approved();
    } catch (const InputError&) {
        showStatus(Text("Type a command, such as \"python3 my_agent.py\", or choose a file."),
                   "wrong");
        return std::nullopt;
    }
}

void ProgramDialog::useFile(const QString& path)
{
    const QString word = QString::fromStdString(shellWord(path.toStdString()));
    m_command->setText(path.endsWith(".py", Qt::CaseInsensitive) ? "python3 " + word : word);
}

void ProgramDialog::test()
{
    const auto typed = agent();
    if (!typed)
        return;
    showStatus(Text("Asking your program for a move…"), "reading");
    using Result = std::variant<Text, AgentFailure>;
    m_worker.start(
        [&entry = m_entry, rules = m_rules, spec = *typed](const Job& job) -> Result {
            try {
                return testConnection(entry, rules, spec, job);
            } catch (const AgentFailure& failure) {
                return failure;
            }
        },
        [this](const Result& result) {
            if (const auto* failure = std::get_if<AgentFailure>(&result))
                showStatus(failure->message(), "wrong",
                           failure->exchange() ? failure->exchange()->errors : "");
            else
                showStatus(std::get<Text>(result), "right");
        });
}

void ProgramDialog::showStatus(const Text& words, const char* role, const std::string& errors)
{
    m_verdict->setText(translated(words));
    setRole(m_verdict, role);
    showEndOf(*m_errors, errors);
}

} // namespace glasstable::ui
