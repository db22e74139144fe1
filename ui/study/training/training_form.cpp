#include "ui/study/training/training_form.h"

#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/player_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace glasstable::ui {

TrainingForm::TrainingForm(const Catalog& catalog, TrainingRequest& request)
    : m_request(request), m_fields(makeColumn({}, grid * 3 / 4)), m_worlds(makeWorldList(catalog))
{
    setLayout(
        makeColumn({makeLabel(translated("What to learn"), "caption"), m_worlds, m_fields, nullptr},
                   grid * 3 / 4));
    setFocusProxy(m_worlds);
    rebuild();
}

QComboBox* TrainingForm::makeWorldList(const Catalog& catalog)
{
    auto* list = withName(new QComboBox, "world", translated("What to learn"));
    std::vector<TrainingRequest> choices;
    for (const GameEntry& entry : catalog.games) {
        if (entry.learning)
            choices.push_back(TrainingRequest::forGame(entry));
    }
    for (const GridExample& example : gridExamples())
        choices.push_back(TrainingRequest::forGrid(example));
    for (const TrainingRequest& choice : choices) {
        list->addItem(translated(choice.game ? choice.game->info().title : choice.example->title));
        if (choice.game == m_request.game && choice.example == m_request.example)
            list->setCurrentIndex(list->count() - 1);
    }
    // Each world keeps its own settings, so looking at another one loses no typed grid.
    connect(list, &QComboBox::currentIndexChanged, this,
            [this, choices, previous = list->currentIndex()](int line) mutable {
                choices[std::exchange(previous, line)] = m_request;
                m_request = choices[line];
                rebuild();
            });
    return list;
}

void TrainingForm::rebuild()
{
    constexpr int maxEpisodes = 10'000'000;
    clearLayout(m_fields);
    m_lastControl = m_worlds;
    if (m_request.game)
        addGameFields();
    else
        addGridFields();

    const Text count = m_request.game ? Text("Games") : Text("Episodes");
    QSpinBox* episodes = makeSpinBox("episodes", {}, 1, maxEpisodes, m_request.episodes);
    episodes->setGroupSeparatorShown(true);
    episodes->setStepType(QSpinBox::AdaptiveDecimalStepType);
    connect(episodes, &QSpinBox::valueChanged, this,
            [this](int value) { m_request.episodes = value; });
    addRow(count, episodes);
    addField("learningRate", Text("Learning rate α"), m_request.learningRate,
             Text("The share of the error that each update corrects, from 0 to 1."));
    addDecaySwitch();
    addField("discount", Text("Discount γ"), m_request.discount,
             Text("What a reward is worth if it comes one step later, from 0 to 1."));
    addField("epsilon", Text("Exploration ε"), m_request.epsilon,
             Text("The chance of a random action during training, from 0 to 1."));
    addField("seed", Text("Seed"), m_request.seed,
             Text("The same seed gives the same run. Leave it empty for a random one."));
    if (m_request.game)
        m_fields->addWidget(
            makeParagraph(translated(m_request.game->learning->featuresMeaning), "muted"));
}

void TrainingForm::addGameFields()
{
    const GameInfo& info = m_request.game->info();
    auto* opponent =
        new PlayerEditor(*m_request.game, PlayerEditor::Offer::Agents, info.defaultRules());
    opponent->setPlayer(m_request.opponent);
    connect(opponent, &PlayerEditor::edited, this,
            [this, opponent] { m_request.opponent = opponent->player(); });
    m_fields->addWidget(makeLabel(translated("Opponent"), "caption"));
    m_fields->addWidget(opponent);
    setTabOrder(m_lastControl, opponent->findChild<QComboBox*>("player"));
    m_lastControl = opponent->findChild<QComboBox*>("player");
    if (info.minSeats == info.maxSeats)
        return;
    QSpinBox* players = makeSpinBox("players", {}, info.minSeats, info.maxSeats, m_request.players);
    connect(players, &QSpinBox::valueChanged, this,
            [this](int value) { m_request.players = value; });
    addRow(Text("Players"), players);
}

void TrainingForm::addGridFields()
{
    auto* cells = withName(new QPlainTextEdit(QString::fromStdString(m_request.cells)), "cells",
                           translated("The grid"));
    cells->setTabChangesFocus(true);
    cells->setLineWrapMode(QPlainTextEdit::NoWrap);
    cells->setFixedHeight(scaled(84));
    connect(cells, &QPlainTextEdit::textChanged, this,
            [this, cells] { m_request.cells = cells->toPlainText().toStdString(); });
    m_fields->addWidget(cells);
    setTabOrder(std::exchange(m_lastControl, cells), cells);
    m_fields->addWidget(makeParagraph(
        translated("You can edit the grid. S is the start, # a wall, G a goal, and a number an "
                   "exit with that reward. C is a cliff: it costs 100, and leads back to S."),
        "muted"));
    addField("stepReward", Text("Reward for a step"), m_request.stepReward,
             Text("The reward for each move that enters neither an exit nor the cliff."));
    addField("slip", Text("Chance of slipping"), m_request.slip,
             Text("The chance that a move goes sideways, half to the left and half to the right."));
}

void TrainingForm::addDecaySwitch()
{
    auto* box = withName(new QCheckBox(translated("α falls during the run")), "decay");
    box->setToolTip(
        translated("Where rewards are random, the values settle only if the learning rate falls."));
    box->setChecked(m_request.decays);
    connect(box, &QCheckBox::toggled, this, [this](bool isOn) { m_request.decays = isOn; });
    m_fields->addWidget(box);
    setTabOrder(std::exchange(m_lastControl, box), box);
}

void TrainingForm::addRow(const Text& title, QWidget* control, const Text& help)
{
    control->setAccessibleName(translated(title));
    control->setFixedWidth(scaled(112));
    QWidget* row = makeWidget(makeRow({{makeParagraph(translated(title)), 1}, control}, grid / 2));
    row->setToolTip(translated(help));
    m_fields->addWidget(row);
    setTabOrder(std::exchange(m_lastControl, control), control);
}

void TrainingForm::addField(const char* name, const Text& title, std::string& text,
                            const Text& help)
{
    auto* field = withName(new QLineEdit(QString::fromStdString(text)), name);
    field->setAccessibleDescription(translated(help));
    connect(field, &QLineEdit::textChanged, this,
            [&text](const QString& typed) { text = typed.toStdString(); });
    addRow(title, field, help);
}

} // namespace glasstable::ui
