#include "ui/shell/new_game_dialog.h"

#include "core/base/seeds.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/option_editor.h"
#include "ui/widgets/player_editor.h"

#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>

namespace glasstable::ui {

NewGameDialog::NewGameDialog(Setup start, QWidget* parent)
    : QDialog(parent), m_setup(std::move(start)), m_seed(new QLineEdit),
      m_error(makeParagraph({}, "error"))
{
    m_setup.position.reset();
    setWindowTitle(translated("New game"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_seed->setObjectName("seed");
    m_seed->setAccessibleName(translated("Seed"));
    m_seed->setPlaceholderText(
        translated("Empty for a fresh deal. The same seed gives the same game."));
    m_error->setObjectName("error");

    QVBoxLayout* form = makeColumn({makeLabel(translated(m_setup.entry->info().title), "title")});
    const auto addSection = [form](const QString& title, QLayout* section) {
        form->addSpacing(grid / 2);
        form->addWidget(makeLabel(title, "heading"));
        form->addLayout(section);
    };
    addSection(translated("Seats"), makeSeats());
    addSection(translated("Rules"), makeRules());
    addSection(translated("Seed"), makeRow({m_seed}));
    form->addStretch(1);
    auto* content = new QWidget;
    content->setLayout(form);

    QPushButton* cancel = makeButton(translated("Cancel"), "cancel");
    QPushButton* deal = makeButton(translated("Start"), "start", "primary");
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(deal, &QPushButton::clicked, this, &NewGameDialog::accept);
    QHBoxLayout* buttons = makeRow({m_error, cancel, deal});
    buttons->setStretch(0, 1);
    QVBoxLayout* column = makeColumn({makeScroller(content)});
    column->addLayout(buttons);
    column->setContentsMargins(3 * grid, 2 * grid, 3 * grid, 2 * grid);
    setLayout(column);
    deal->setDefault(true);

    showRules();
    resize(QSize(scaled(780), scaled(620)).boundedTo(screen()->availableSize() * 0.92));
}

void NewGameDialog::accept()
{
    try {
        for (Seat seat = 0; seat < m_setup.seatCount(); ++seat)
            m_setup.seats[seat] = m_seats[seat]->player();
        const QString seed = m_seed->text().trimmed();
        m_setup.seed = seed.isEmpty() ? freshSeed() : parseSeed(seed.toStdString());
        const Timeline timeline(m_setup);
        QDialog::accept();
        Q_EMIT dealt(timeline);
    } catch (const InputError& error) {
        m_error->setText(translated(error.message()));
    }
}

QLayout* NewGameDialog::makeSeats()
{
    auto* table = new QGridLayout;
    table->setSpacing(grid);
    table->setColumnStretch(2, 1);
    for (Seat seat = 0; seat < m_setup.seatCount(); ++seat) {
        auto* editor = new PlayerEditor(*m_setup.entry, PlayerEditor::Offer::PeopleLevelsAndAgents,
                                        m_setup.rules);
        editor->setObjectName("seat" + QString::number(seat));
        editor->setPlayer(m_setup.seats[seat]);
        m_seats.push_back(editor);
        table->addWidget(makeSeatMark([seat] { return seat; }), seat, 0);
        table->addWidget(makeLabel(translated(m_setup.seatName(seat))), seat, 1);
        table->addWidget(editor, seat, 2);
    }
    return table;
}

QLayout* NewGameDialog::makeRules()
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
    }
    return table;
}

void NewGameDialog::showRules()
{
    m_error->clear();
    for (const auto& [editor, help] : m_rules) {
        editor->setEnabled(editor->appliesUnder(m_setup.rules));
        help->setEnabled(editor->isEnabled());
    }
    for (PlayerEditor* seat : m_seats)
        seat->setRules(m_setup.rules);
}

} // namespace glasstable::ui
