#include "ui/shell/setup_form.h"

#include "ui/profile/cast.h"
#include "ui/shell/opponent_picker.h"
#include "ui/theme/seat_names.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/option_editor.h"
#include "ui/widgets/player_editor.h"

#include <QSpinBox>

namespace glasstable::ui {

SetupForm::SetupForm(Setup start)
    : m_setup(std::move(start)), m_opponents(new OpponentPicker(*m_setup.entry, makeSeatCount())),
      m_seatRows(new QGridLayout)
{
    m_setup.position.reset();
    m_seatRows->setSpacing(grid);
    m_seatRows->setColumnStretch(2, 1);
    m_seatRows->setContentsMargins({});
    connect(m_opponents, &OpponentPicker::levelChosen, this, [this](int level) {
        setLevel(m_setup, level);
        showSeats();
    });
    QWidget* seatList = makeWidget(m_seatRows);
    seatList->hide();
    QPushButton* unfold = makeButton(translated("Choose each seat"), "chooseSeats", "small");
    unfold->setToolTip(translated("Seat another person, any agent, or your own program"));
    unfold->setCheckable(true);
    connect(unfold, &QPushButton::toggled, seatList, &QWidget::setVisible);
    QVBoxLayout* form = makeColumn({m_opponents, makeRow({unfold, nullptr}), seatList});
    form->addSpacing(grid);
    form->addLayout(makeRulesHeading());
    form->addLayout(makeRules());
    form->addStretch(1);
    setLayout(form);
    // The list starts open if it holds something that the difficulty cannot show.
    const auto isLevel = [this](const Player& player) {
        return levelOf(*m_setup.entry, player).has_value();
    };
    unfold->setChecked(m_setup.humans() != std::vector<Seat>{0}
                       || std::ranges::count_if(m_setup.seats, isLevel) < m_setup.seatCount() - 1);
    showSeats();
}

QLayout* SetupForm::makeSeatCount()
{
    const GameInfo& info = m_setup.entry->info();
    if (info.minSeats == info.maxSeats)
        return makeRow({});
    QSpinBox* count = makeSpinBox("seatCount", translated("Seats"), info.minSeats, info.maxSeats,
                                  m_setup.seatCount());
    connect(count, &QSpinBox::valueChanged, this, [this](int seats) {
        // If all the bots have one level, new bots get it too.
        const Player last = m_setup.seats.back();
        const std::optional<int> level = levelOf(*m_setup.entry, last);
        const bool isUniform = std::ranges::all_of(
            m_setup.seats, [&last](const Player& player) { return !player || player == last; });
        m_setup.setSeatCount(seats);
        if (level && isUniform)
            setLevel(m_setup, *level);
        showSeats();
    });
    return makeRow({makeLabel(translated("Seats"), "heading"), count});
}

QLayout* SetupForm::makeRulesHeading()
{
    QHBoxLayout* row = makeRow({makeLabel(translated("Rules"), "heading")});
    row->addSpacing(grid);
    for (const Preset& preset : m_setup.entry->info().presets) {
        QPushButton* button =
            makeButton(translated(preset.title), ("preset_" + preset.name).c_str(), "small");
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, &preset] {
            m_setup.rules.apply(preset);
            showRules();
        });
        m_presets.push_back(button);
        row->addWidget(button);
    }
    row->addStretch(1);
    return row;
}

QLayout* SetupForm::makeRules()
{
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(2 * grid);
    table->setVerticalSpacing(grid);
    table->setColumnStretch(1, 1);
    for (const OptionSpec& spec : m_setup.rules.specs()) {
        auto* editor = new OptionEditor(spec, m_setup.rules.value(spec.name));
        QLabel* help = makeParagraph(translated(spec.help), "muted");
        connect(editor, &OptionEditor::edited, this, [this, &spec](const std::string& value) {
            m_setup.rules.set(spec.name, value);
            showRules();
        });
        const auto row = static_cast<int>(m_rules.size());
        table->addWidget(editor, row, 0);
        table->addWidget(help, row, 1);
        m_rules.emplace_back(editor, help);
        if (!std::holds_alternative<bool>(spec.defaultValue))
            m_fields.push_back(editor->focusProxy());
    }
    return table;
}

/// The fields all get the same width, so that they line up. Their sizes depend on the style, which
/// they have only once they are in a window.
void SetupForm::showEvent(QShowEvent* /*event*/)
{
    int widest = 0;
    for (const QWidget* field : m_fields)
        widest = std::max(widest, field->sizeHint().width());
    for (QWidget* field : m_fields)
        field->setMinimumWidth(widest);
}

void SetupForm::showSeats()
{
    const SeatNames::Suspension colours;
    m_opponents->showSeats(m_setup);
    clearLayout(m_seatRows);
    m_seats.clear();
    for (Seat seat = 0; seat < m_setup.seatCount(); ++seat) {
        auto* editor = new PlayerEditor(*m_setup.entry, PlayerEditor::Offer::PeopleLevelsAndAgents,
                                        m_setup.rules);
        editor->setObjectName("seat" + QString::number(seat));
        editor->setPlayer(m_setup.seats[seat]);
        connect(editor, &PlayerEditor::edited, this, [this, editor, seat] {
            m_setup.seats[seat] = editor->player();
            m_opponents->showSeats(m_setup);
            Q_EMIT edited();
        });
        m_seats.push_back(editor);
        m_seatRows->addWidget(makeSeatMark([seat] { return seat; }), seat, 0);
        m_seatRows->addWidget(makeLabel(translated(m_setup.seatName(seat))), seat, 1);
        m_seatRows->addWidget(editor, seat, 2);
    }
    showRules();
}

void SetupForm::showRules()
{
    for (const auto& [editor, help] : m_rules) {
        editor->showValue(m_setup.rules.value(editor->spec().name));
        editor->setEnabled(editor->appliesUnder(m_setup.rules));
        help->setEnabled(editor->isEnabled());
    }
    for (std::size_t preset = 0; preset < m_presets.size(); ++preset)
        m_presets[preset]->setChecked(m_setup.rules.follows(m_setup.entry->info().presets[preset]));
    for (PlayerEditor* seat : m_seats)
        seat->setRules(m_setup.rules);
    Q_EMIT edited();
}

} // namespace glasstable::ui
