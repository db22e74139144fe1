#include "ui/widgets/player_editor.h"

#include "ui/theme/translated.h"
#include "ui/widgets/agent_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/option_editor.h"
#include "ui/widgets/saved_agents.h"
#include "ui/widgets/worker.h"

#include <QComboBox>
#include <QMessageBox>
#include <QStandardItemModel>

namespace glasstable::ui {
namespace {

/// If an agent has more parameters than this, they are hidden behind a button.
constexpr std::size_t maxAlwaysShown = 3;

void addHeading(QComboBox& list, const Text& title)
{
    auto* heading = new QStandardItem(translated(title));
    QFont font;
    font.setBold(true);
    heading->setFont(font);
    heading->setFlags(Qt::NoItemFlags);
    static_cast<QStandardItemModel*>(list.model())->appendRow(heading);
}

/// Whether a level's line already offers all that the agent's own line would.
bool isOnlyALevel(const GameEntry& entry, const AgentType& type)
{
    return std::ranges::any_of(entry.levels, [&](const GameEntry::Level& level) {
        return entry.agent(level.agent).type == &type
               && (type.parameters.empty() || level.title.english() == type.title.english());
    });
}

bool isAmong(const Player& player, const std::vector<AgentSpec>& programs)
{
    return std::ranges::any_of(
        programs, [&player](const AgentSpec& program) { return isSameProgram(player, program); });
}

} // namespace

Text playerTitle(const GameEntry& entry, const Player& player)
{
    if (!player)
        return Text("Human");
    for (const GameEntry::Level& level : entry.levels) {
        if (entry.agent(level.agent) == *player
            && level.title.english() != player->type->title.english())
            return Text("%1 · %2").arg(level.title).arg(player->type->title);
    }
    return player->title();
}

PlayerEditor::PlayerEditor(const GameEntry& entry, Offer offer, Options rules)
    : m_entry(entry), m_offer(offer), m_rules(std::move(rules)),
      m_list(withName(new QComboBox, "player", translated("Player"))),
      m_unfold(makeButton(translated("Parameters"), "parameters", "small")),
      m_program(makeButton({}, "program", "small"))
{
    listChoices();
    connect(&SavedAgents::instance(), &SavedAgents::changed, this, [this] {
        listChoices();
        showChoice();
    });
    connect(m_list, &QComboBox::currentIndexChanged, this, &PlayerEditor::choose);
    setLayout(new FlowLayout(grid));
    layout()->addWidget(m_list);
    layout()->addWidget(m_unfold);
    layout()->addWidget(m_program);
    m_program->hide();
    connect(m_program, &QPushButton::clicked, this, [this] {
        m_player && m_player->file ? askForPolicy() : editAgent(savedNameOf(m_player));
    });
    m_unfold->setCheckable(true);
    m_unfold->hide();
    connect(m_unfold, &QPushButton::toggled, this, [this] { setRules(m_rules); });
}

void PlayerEditor::setPlayer(const Player& player)
{
    // Rebuild the controls only if the player has changed, because the user may be editing one.
    if (player == m_player)
        return;
    const bool isOtherProgram = player && player->program && !isSameProgram(player, m_player);
    m_player = player;
    if (isOtherProgram)
        listChoices();
    showChoice();
    showParameters();
}

void PlayerEditor::setRules(const Options& rules)
{
    m_rules = rules;
    // The parameters that an agent's name omits are for advanced use, and are the first to fold.
    const auto isBasic = [](const OptionEditor* editor) {
        return !editor->spec().isOmittedAtDefault;
    };
    const bool folds = m_editors.size() > maxAlwaysShown;
    const bool showsBasics =
        std::cmp_less_equal(std::ranges::count_if(m_editors, isBasic), maxAlwaysShown);
    m_unfold->setVisible(folds);
    for (OptionEditor* editor : m_editors) {
        const bool isShown = !folds || m_unfold->isChecked() || (showsBasics && isBasic(editor));
        editor->setVisible(editor->appliesUnder(rules) && isShown);
    }
}

void PlayerEditor::listChoices()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_choices.clear();
    const auto add = [this](const Text& title, const Player& player, bool isLevel) {
        m_choices.push_back({m_list->count(), player, isLevel});
        m_list->addItem(translated(title));
        if (player)
            m_list->setItemData(m_list->count() - 1, translated(player->type->help),
                                Qt::ToolTipRole);
    };
    const bool hasLevels = m_offer == Offer::PeopleLevelsAndAgents;
    if (hasLevels) {
        add(Text("Human"), std::nullopt, false);
        addHeading(*m_list, Text("Levels"));
        for (const GameEntry::Level& level : m_entry.levels)
            add(playerTitle(m_entry, m_entry.agent(level.agent)), m_entry.agent(level.agent), true);
        addHeading(*m_list, Text("Other agents"));
    }
    for (const AgentType& type : m_entry.agents) {
        if (!hasLevels || !isOnlyALevel(m_entry, type))
            add(type.title, m_entry.agent(type.name), false);
    }
    if (m_entry.learning) {
        m_learnedLine = m_list->count();
        m_list->addItem(translated("Learned policy…"));
        m_list->setItemData(m_learnedLine, translated(m_entry.learnedType->help), Qt::ToolTipRole);
    }
    if (m_entry.host.programType)
        listPrograms();
    m_list->setMaxVisibleItems(m_list->count());
}

void PlayerEditor::listPrograms()
{
    const auto add = [this](const QString& title, const AgentSpec& program) {
        m_choices.push_back({m_list->count(), program, false});
        m_list->addItem(m_list->fontMetrics().elidedText(title, Qt::ElideMiddle, 24 * grid));
        const QString help =
            translated(whatWouldRun(program.program.value(), program.parameters)).toHtmlEscaped();
        m_list->setItemData(m_list->count() - 1,
                            "<p style='white-space: pre-wrap'>" + help + "</p>", Qt::ToolTipRole);
    };
    m_saved = SavedAgents::instance().programsFor(m_entry);
    // A program from a file or a flag is listed by its command, as its name could be a saved
    // agent's.
    if (m_player && m_player->program && !isAmong(m_player, m_saved))
        add(QString::fromStdString(m_player->program->command), *m_player);
    if (!m_saved.empty())
        addHeading(*m_list, Text("Your agents"));
    for (const AgentSpec& program : m_saved)
        add(translated(program.title()), program);
    m_list->addItem(translated("Add an agent…"));
}

void PlayerEditor::choose(int line)
{
    const auto choice = std::ranges::find(m_choices, line, &Choice::line);
    if (choice == m_choices.end()) {
        line == m_learnedLine ? askForPolicy() : editAgent({});
        return;
    }
    Player chosen = choice->player;
    // Keep the parameters that both agents have, such as the depth of alpha-beta and minimax.
    if (chosen && m_player && !choice->isLevel && !chosen->program && !m_player->program) {
        for (const OptionSpec& old : m_player->type->parameters) {
            const bool wasChanged = m_player->parameters.value(old.name) != old.defaultValue;
            if (wasChanged
                && std::ranges::count(chosen->type->parameters, old.name, &OptionSpec::name) > 0)
                chosen->parameters.set(old.name, toString(m_player->parameters.value(old.name)));
        }
    }
    m_player = chosen;
    showParameters();
    Q_EMIT edited();
}

void PlayerEditor::editAgent(const std::string& name)
{
    auto* dialog = new AgentDialog(name, m_entry, window());
    connect(dialog, &QDialog::rejected, this, &PlayerEditor::showChoice);
    connect(dialog, &AgentDialog::saved, this, [this](const SavedAgent& agent) {
        takePlayer(SavedAgents::instance().programOf(agent));
    });
    dialog->open();
}

void PlayerEditor::askForPolicy()
{
    showChoice(); // The list changes only once a policy has been read.
    askForPath(this, translated("Choose a policy file"), true, [this](const QString& path) {
        auto* reader = new Worker(this);
        connect(reader, &Worker::failed, this, [this](const Text& cause) {
            auto* box = new QMessageBox(QMessageBox::NoIcon, translated("Choose a policy file"),
                                        translated(cause), QMessageBox::Close, this);
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        });
        reader->start(
            [entry = &m_entry, file = path.toStdString()](const Job&) {
                return entry->agent(entry->learnedType->name + ":file=" + file);
            },
            [this](const AgentSpec& agent) { takePlayer(agent); });
    });
}

void PlayerEditor::takePlayer(const AgentSpec& agent)
{
    m_player = agent;
    listChoices();
    showChoice();
    showParameters();
    Q_EMIT edited();
}

void PlayerEditor::showChoice()
{
    // An agent with parameters of its own is shown on the last line of its type.
    int line = m_player && m_player->file ? m_learnedLine : m_list->count() - 1;
    for (const Choice& choice : m_choices) {
        if (choice.player == m_player) {
            line = choice.line;
            break;
        }
        if (choice.player && m_player && choice.player->type == m_player->type
            && (!m_player->program || isSameProgram(choice.player, m_player)))
            line = choice.line;
    }
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentIndex(line);
}

void PlayerEditor::showParameters()
{
    qDeleteAll(std::exchange(m_editors, {}));
    const bool hasFile = m_player && m_player->file;
    m_program->setVisible(hasFile || isAmong(m_player, m_saved));
    m_program->setText(hasFile ? m_program->fontMetrics().elidedText(translated(m_player->title()),
                                                                     Qt::ElideMiddle, 20 * grid)
                               : translated("Edit…"));
    m_program->setToolTip(
        translated(hasFile ? Text("Choose a policy file") : Text("Edit the agent")));
    if (!m_player) {
        m_unfold->hide();
        return;
    }
    QWidget* previous = m_unfold;
    for (const OptionSpec& spec : m_player->type->parameters) {
        auto* editor = new OptionEditor(spec, m_player->parameters.value(spec.name));
        connect(editor, &OptionEditor::edited, this, [this, &spec](const std::string& value) {
            m_player.value().parameters.set(spec.name, value);
            showChoice();
            Q_EMIT edited();
        });
        layout()->addWidget(editor);
        setTabOrder(previous, editor->focusProxy());
        previous = editor->focusProxy();
        m_editors.push_back(editor);
    }
    setRules(m_rules);
}

} // namespace glasstable::ui
