#include "ui/shell/new_game_dialog.h"

#include "core/base/seeds.h"
#include "ui/shell/last_setup.h"
#include "ui/shell/setup_form.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>

namespace glasstable::ui {

NewGameDialog::NewGameDialog(const Library& library, const Setup& start, QWidget* parent)
    : QDialog(parent), m_scroller(makeScroller(new QWidget)),
      m_caution(withName(makeParagraph({}, "chip"), "caution")),
      m_seed(withName(new QLineEdit, "seed", translated("Seed"))),
      m_error(withName(makeParagraph({}, "error"), "error"))
{
    setWindowTitle(translated("New game"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_seed->setPlaceholderText(translated("Optional. The same number always deals the same game."));

    QPushButton* cancel = makeButton(translated("Cancel"), "cancel", this, &QDialog::reject);
    QPushButton* inspect = makeButton(translated("Inspect"), "startInspecting");
    QPushButton* play =
        makeButton(translated("Play"), "start", this, &NewGameDialog::accept, "primary");
    inspect->setToolTip(translated("Inspect shows the bots' cards."));
    connect(inspect, &QPushButton::clicked, this, [this] { deal(Mode::Inspect); });
    QHBoxLayout* foot =
        makeRow({makeLabel(translated("Seed"), "heading"), m_seed, cancel, inspect, play});
    setLayout(makeColumn({makeGameChooser(library, start), m_scroller, m_caution, m_error, foot},
                         grid * 3 / 2, dialogMargins));
    play->setDefault(true);

    showForm(start);
    resize(QSize(scaled(820), scaled(660)).boundedTo(screen()->availableSize() * 0.92));
}

void NewGameDialog::accept()
{
    deal(Mode::Play);
}

void NewGameDialog::deal(Mode mode)
{
    try {
        Setup setup = m_form->setup();
        const QString seed = m_seed->text().trimmed();
        setup.seed = seed.isEmpty() ? freshSeed() : parseSeed(seed.toStdString());
        const Timeline timeline(setup);
        rememberSetup(setup);
        QDialog::accept();
        Q_EMIT dealt(timeline, mode);
    } catch (const InputError& error) {
        showIfAny(*m_error, error.message());
    }
}

QLayout* NewGameDialog::makeGameChooser(const Library& library, const Setup& start)
{
    auto* row = new FlowLayout(grid);
    auto* group = new QButtonGroup(this);
    for (const GameEntry& entry : library.catalog.games) {
        QPushButton* button =
            makeButton(translated(entry.info().title), ("game_" + entry.info().id).c_str(), "game");
        button->setCheckable(true);
        button->setChecked(&entry == start.entry);
        connect(button, &QPushButton::toggled, this,
                [this, &library, &entry, start](bool isChosen) {
                    if (isChosen)
                        showForm(&entry == start.entry ? start : lastSetup(library, entry));
                });
        group->addButton(button);
        row->addWidget(button);
    }
    return row;
}

void NewGameDialog::showForm(const Setup& setup)
{
    m_form = new SetupForm(setup);
    m_scroller->setWidget(m_form);
    connect(m_form, &SetupForm::edited, this, &NewGameDialog::showCaution);
    showCaution();
}

void NewGameDialog::showCaution()
{
    const Setup& setup = m_form->setup();
    const auto caution = setup.entry->info().caution;
    showIfAny(*m_caution, caution ? caution(setup.rules, setup.seatCount()) : Text());
    m_error->hide();
    try {
        for (const Player& player : setup.seats) {
            if (player && player->file)
                player->file->contents->checkFits(setup.rules, setup.seatCount());
        }
    } catch (const InputError& error) {
        showIfAny(*m_error, error.message());
    }
}

} // namespace glasstable::ui
