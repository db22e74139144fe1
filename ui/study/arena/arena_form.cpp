#include "ui/study/arena/arena_form.h"

#include "core/base/strings.h"
#include "ui/study/arena/member_list.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/option_editor.h"
#include "ui/widgets/player_editor.h"
#include "ui/widgets/saved_agents.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace glasstable::ui {

namespace {

using Kind = Contest::Kind;

constexpr std::size_t maxChoicesSuggested = 8;

/// Suggests values for a sweep: its choices, or a few numbers around the default.
std::string suggestedValues(const OptionSpec& spec)
{
    if (std::holds_alternative<bool>(spec.defaultValue))
        return "false, true";
    if (!spec.choices.empty()) {
        const std::size_t step = (spec.choices.size() - 1) / maxChoicesSuggested + 1;
        std::vector<std::string> names;
        for (std::size_t choice = 0; choice < spec.choices.size(); choice += step)
            names.push_back(spec.choices[choice].name);
        return join(names, ", ");
    }
    const std::int64_t typical = std::max(std::get<int>(spec.defaultValue), 3);
    std::vector<std::string> values;
    for (const std::int64_t thirds : {1, 2, 3, 4}) {
        const std::string value = std::to_string(
            std::clamp<std::int64_t>(typical * thirds / 3, spec.lowest, spec.highest));
        if (values.empty() || values.back() != value)
            values.push_back(value);
    }
    return join(values, ", ");
}

QLineEdit* makeField(const char* name, std::string& text, const QString& placeholder = {})
{
    auto* field = withName(new QLineEdit(QString::fromStdString(text)), name);
    field->setPlaceholderText(placeholder);
    QObject::connect(field, &QLineEdit::textChanged, field,
                     [&text](const QString& typed) { text = typed.toStdString(); });
    return field;
}

} // namespace

ArenaForm::ArenaForm(const Catalog& catalog, ArenaRequest& request)
    : m_catalog(catalog), m_request(request), m_column(makeColumn({}))
{
    setLayout(m_column);
    // The form is rebuilt later, because one of its controls is still taking the saved agent.
    connect(&SavedAgents::instance(), &SavedAgents::changed, this, &ArenaForm::rebuild,
            Qt::QueuedConnection);
    rebuild();
}

void ArenaForm::rebuild()
{
    const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
    m_request.followSavedAgents();
    clearLayout(m_column);
    addGame();
    addKinds();
    addSeatCount();
    if (m_request.kind == Kind::League)
        addRow(translated("Agents"), new MemberList(m_request));
    else
        addSeats();
    addRun();
    addRules();
    m_column->addStretch(1);

    // The old controls have not been deleted yet, so the last one with this name is the new one.
    if (const QList<QWidget*> named = findChildren<QWidget*>(focused);
        !focused.isEmpty() && !named.isEmpty())
        named.back()->setFocus();
}

void ArenaForm::addRow(const QString& title, QWidget* control)
{
    control->setAccessibleName(title);
    m_column->addWidget(makeWidget(makeRow({{makeParagraph(title, "caption"), 2}, {control, 5}})));
}

void ArenaForm::addGame()
{
    auto* games = withName(new QComboBox, "arenaGame");
    for (const GameEntry& entry : m_catalog.games)
        games->addItem(translated(entry.info().title));
    games->setCurrentIndex(static_cast<int>(m_request.setup.entry - m_catalog.games.data()));
    connect(games, &QComboBox::currentIndexChanged, this, [this](int index) {
        const ArenaRequest defaults = ArenaRequest::defaultsFor(m_catalog.games[index]);
        m_request.setup = defaults.setup;
        m_request.members = defaults.members;
        m_request.parameter.clear();
        rebuild();
    });
    addRow(translated("Game"), games);
}

void ArenaForm::addKinds()
{
    const std::array titles{Text("Match"), Text("Sweep a parameter"), Text("League")};
    QWidget* row = makeWidget(new FlowLayout(grid / 2));
    for (const Kind kind : {Kind::Match, Kind::Sweep, Kind::League}) {
        const auto index = static_cast<std::size_t>(kind);
        QPushButton* button = makeButton(translated(titles.at(index)),
                                         ("kind" + std::to_string(index)).c_str(), "small");
        button->setCheckable(true);
        button->setChecked(kind == m_request.kind);
        connect(button, &QPushButton::clicked, this, [this, kind] {
            m_request.kind = kind;
            rebuild();
        });
        row->layout()->addWidget(button);
    }
    m_column->addWidget(row);
}

void ArenaForm::addSeatCount()
{
    const GameInfo& info = m_request.setup.entry->info();
    if (info.minSeats == info.maxSeats)
        return;
    QSpinBox* count =
        makeSpinBox("seatCount", {}, info.minSeats, info.maxSeats, m_request.setup.seatCount());
    connect(count, &QSpinBox::valueChanged, this, [this](int seats) {
        m_request.setup.seats.resize(seats, Player(m_request.setup.seats.back()));
        rebuild();
    });
    addRow(translated("Seats"), count);
}

void ArenaForm::addSeats()
{
    Setup& setup = m_request.setup;
    const auto caution = setup.entry->info().caution;
    for (Seat seat = 0; seat < setup.seatCount(); ++seat) {
        auto* editor = new PlayerEditor(*setup.entry, PlayerEditor::Offer::Agents, setup.rules);
        editor->setObjectName("seat" + QString::number(seat));
        setRole(editor, "compact");
        editor->setPlayer(setup.seats[seat]);
        connect(editor, &PlayerEditor::edited, this, [this, editor, seat] {
            const AgentType* before =
                std::exchange(m_request.setup.seats[seat], editor->player())->type;
            if (m_request.kind == Kind::Sweep && seat == 0 && before != editor->player()->type)
                rebuild();
        });
        addRow(translated(setup.entry->info().hasFixedRoles ? setup.seatName(seat)
                                                            : Text("Agent %1").arg(seat + 1)),
               editor);
        if (seat == 0 && m_request.kind == Kind::Sweep)
            addSweep();
    }
    if (const Text warning = caution ? caution(setup.rules, setup.seatCount()) : Text();
        !warning.isEmpty())
        m_column->addWidget(makeParagraph(translated(warning), "chip"));
}

void ArenaForm::addSweep()
{
    const std::vector<OptionSpec>& specs = m_request.setup.seats.front()->type->parameters;
    if (specs.empty()) {
        m_request.parameter.clear();
        m_column->addWidget(
            makeParagraph(translated("The first agent has no parameter to sweep."), "chip"));
        return;
    }
    auto chosen = std::ranges::find(specs, m_request.parameter, &OptionSpec::name);
    if (chosen == specs.end()) {
        chosen = specs.begin();
        m_request.parameter = chosen->name;
        m_request.values = suggestedValues(*chosen);
    }

    auto* parameters = withName(new QComboBox, "sweptParameter");
    for (const OptionSpec& spec : specs)
        parameters->addItem(translated(spec.title));
    parameters->setCurrentIndex(static_cast<int>(chosen - specs.begin()));
    QLineEdit* values = makeField("sweptValues", m_request.values);
    connect(parameters, &QComboBox::currentIndexChanged, this, [this, &specs, values](int index) {
        m_request.parameter = specs[index].name;
        values->setText(QString::fromStdString(suggestedValues(specs[index])));
    });
    addRow(translated("Parameter"), parameters);
    addRow(translated("Values"), values);
}

void ArenaForm::addRun()
{
    QSpinBox* games = makeSpinBox("arenaGames", {}, 1, ContestPlan::maxGames, m_request.games);
    games->setSingleStep(100);
    games->setGroupSeparatorShown(true);
    connect(games, &QSpinBox::valueChanged, this, [this](int count) { m_request.games = count; });
    addRow(m_request.kind == Kind::Match ? translated("Total games") : translated("Games per pair"),
           games);
    addRow(translated("Seed"), makeField("seed", m_request.seed, translated("Chosen at random")));
}

void ArenaForm::addRules()
{
    QWidget* rules = makeWidget(new FlowLayout(grid), "compact");
    for (const OptionSpec& spec : m_request.setup.rules.specs()) {
        auto* editor = new OptionEditor(spec, m_request.setup.rules.value(spec.name));
        connect(editor, &OptionEditor::edited, this, [this, &spec](const std::string& value) {
            m_request.setup.rules.set(spec.name, value);
            for (PlayerEditor* seat : findChildren<PlayerEditor*>())
                seat->setRules(m_request.setup.rules);
        });
        rules->layout()->addWidget(editor);
    }
    m_column->addWidget(makeLabel(translated("Rules"), "caption"));
    m_column->addWidget(rules);
}

} // namespace glasstable::ui
