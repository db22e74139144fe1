#include "ui/widgets/agent_dialog.h"

#include "ui/theme/preferences.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/connection_test.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parameter_rows.h"
#include "ui/widgets/saved_agents.h"

#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>

namespace glasstable::ui {
namespace {

constexpr double millisecondsInASecond = 1000;

SavedAgent agentToEdit(const std::string& name)
{
    try {
        if (name.empty() && SavedAgents::instance().all().empty()) {
            // Before agents could be saved, only the last command was remembered.
            return {.name = {}, .folder = {}, .command = preferences::program.get().toStdString()};
        }
        return SavedAgents::instance().named(name);
    } catch (const InputError&) {
        return {};
    }
}

QLineEdit* makeAgentField(const char* name, const Text& title, const std::string& text,
                          const Text& placeholder)
{
    auto* field = withName(new QLineEdit(QString::fromStdString(text)), name, translated(title));
    field->setPlaceholderText(translated(placeholder));
    return field;
}

QString typedPathIn(const QLineEdit& field)
{
    const QString text = field.text().trimmed();
    return text == "~" || text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text;
}

} // namespace

AgentDialog::AgentDialog(const std::string& name, const GameEntry& game, QWidget* parent)
    : QDialog(parent), m_testGame(game), m_before(agentToEdit(name)),
      m_program(makeAgentField("command", Text("Script or command"),
                               m_before.script + m_before.command,
                               Text("my_agent.py, or a command such as java Agent"))),
      m_folder(makeAgentField("agentFolder", Text("Folder"), m_before.folder,
                              Text("The folder that it runs in"))),
      m_name(makeAgentField("agentName", Text("Name"), m_before.name,
                            Text("One word, which you can also type after --agent"))),
      m_interpreter(makeAgentField("interpreter", Text("Interpreter"), m_before.interpreter,
                                   Text("The .venv or venv beside the script, or else python3"))),
      m_game(withName(new QComboBox, "agentGame", translated("Game"))),
      m_timeLimit(withName(new QDoubleSpinBox, "timeLimit", translated("Seconds for a move"))),
      m_parameters(new ParameterRows(m_before.parameters)), m_test(new ConnectionTest)
{
    setWindowTitle(m_before.name.empty() ? translated("Add an agent")
                                         : translated("Edit the agent"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_game->addItem(translated("Every game"), QString());
    for (const GameEntry& entry : SavedAgents::instance().catalog().games)
        m_game->addItem(translated(entry.info().title), QString::fromStdString(entry.info().id));
    m_game->setCurrentIndex(std::max(0, m_game->findData(QString::fromStdString(m_before.game))));
    m_timeLimit->setDecimals(m_before.timeLimitMs % 100 == 0 ? 1 : 3);
    m_timeLimit->setRange(0, Program::noTimeLimitMs / millisecondsInASecond);
    m_timeLimit->setSpecialValueText(translated("No time limit"));
    m_timeLimit->setValue(m_before.timeLimitMs / millisecondsInASecond);

    QPushButton* probe =
        makeButton(translated("Test the connection"), "probe", this, &AgentDialog::test);
    QPushButton* cancel = makeButton(translated("Cancel"), "cancelAgent", this, &QDialog::reject);
    QPushButton* save =
        makeButton(translated("Save"), "saveAgent", this, &AgentDialog::accept, "primary");
    setLayout(makeColumn(
        {makeLabel(windowTitle(), "subtitle"),
         makeParagraph(translated("For each move, your program reads one line of JSON and replies "
                                  "with one line. It is not sandboxed and can access your files, "
                                  "so run only programs that you trust."),
                       "muted"),
         {makeScroller(makeFields()), 1},
         m_test,
         makeRow({probe, nullptr, cancel, save})},
        grid * 3 / 2, dialogMargins));
    save->setDefault(true);
    m_program->setFocus();
    resize(QSize(scaled(720), scaled(620)).boundedTo(screen()->availableSize()));
}

QWidget* AgentDialog::makeFields()
{
    QPushButton* chooseFile = makeButton(translated("Choose a file…"), "browse", this, [this] {
        askForPath(this, translated("Choose a script or an executable"), true,
                   [this](const QString& path) { useFile(path); });
    });
    QPushButton* chooseFolder =
        makeButton(translated("Choose a folder…"), "browseFolder", this, [this] {
            askForFolder(this, translated("The folder that it runs in"),
                         [this](const QString& path) { m_folder->setText(path); });
        });
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setSpacing(grid);
    const auto caption = [](const QWidget* field) {
        return makeLabel(field->accessibleName(), "caption");
    };
    m_parameters->setAccessibleName(translated("Parameters"));
    form->addRow(caption(m_program), makeRow({{m_program, 1}, chooseFile}));
    form->addRow(caption(m_folder), makeRow({{m_folder, 1}, chooseFolder}));
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_name, m_interpreter, m_game, m_timeLimit, m_parameters})
        form->addRow(caption(field), field);
    return makeWidget(form);
}

void AgentDialog::accept()
{
    try {
        const SavedAgent agent = typedAgent();
        SavedAgents::instance().save(agent, m_before.name);
        QDialog::accept();
        Q_EMIT saved(agent);
    } catch (const InputError& error) {
        m_test->showStatus(error.message(), "wrong");
    }
}

SavedAgent AgentDialog::typedAgent() const
{
    QString program = typedPathIn(*m_program);
    if (program.startsWith(QString::fromUtf8(Program::prefix.data(), Program::prefix.size())))
        program = program.section(':', 1).trimmed();
    QDir folder(typedPathIn(*m_folder));
    const QFileInfo file(folder, program);
    // A path with a space in it must not be taken for a command and its arguments.
    const QString firstWord = program.section(' ', 0, 0);
    const bool mayBeCommand =
        firstWord != program && (QDir::isRelativePath(firstWord) || QFileInfo(firstWord).isFile());
    const bool isScript = file.isFile() || (program.endsWith(".py") && !mayBeCommand);
    if (isScript && !file.isFile())
        throw InputError(Text("There is no file %1.").arg(file.absoluteFilePath().toStdString()));
    if (isScript && typedPathIn(*m_folder).isEmpty()) {
        folder = file.absoluteDir();
        program = file.fileName();
    }
    if (!folder.exists())
        throw InputError(
            Text("Its folder does not exist: %1").arg(folder.absolutePath().toStdString()));

    SavedAgent agent{.name = m_name->text().trimmed().toStdString(),
                     .folder = folder.absolutePath().toStdString(),
                     .interpreter = typedPathIn(*m_interpreter).toStdString(),
                     .game = m_game->currentData().toString().toStdString(),
                     .timeLimitMs = qRound(m_timeLimit->value() * millisecondsInASecond),
                     .parameters = m_parameters->parameters()};
    (isScript ? agent.script : agent.command) = program.toStdString();
    if (!agent.command.empty() && !agent.interpreter.empty())
        throw InputError(Text("An interpreter runs a script, not a command. Give just the script, "
                              "or leave the interpreter empty."));
    if (agent.name.empty()) {
        const std::string script =
            isScript ? file.fileName().toStdString() : Program{agent.command}.shortName();
        agent.name =
            freeAgentName(script.substr(0, script.rfind('.')), SavedAgents::instance().all(),
                          SavedAgents::instance().catalog());
    }
    return agent;
}

void AgentDialog::useFile(const QString& path)
{
    const QFileInfo file(path);
    m_program->setText(file.fileName());
    m_folder->setText(file.absolutePath());
}

void AgentDialog::test()
{
    try {
        const SavedAgents& agents = SavedAgents::instance();
        const SavedAgent agent = typedAgent();
        m_test->start(agent.plays(m_testGame) ? m_testGame : agents.catalog().find(agent.game),
                      agents.programOf(agent));
    } catch (const InputError& error) {
        m_test->showStatus(error.message(), "wrong");
    }
}

} // namespace glasstable::ui
