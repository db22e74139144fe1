#include "ui/study/lab/lab_form.h"

#include "ai/lab/lab.h"
#include "core/base/strings.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/option_editor.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace glasstable::ui {

LabForm::LabForm(LabSettings& settings)
    : m_settings(settings), m_problem(withName(new QComboBox, "labProblem", translated("Problem"))),
      m_seed(makeSpinBox("labSeed", translated("Seed"), 0, LabSettings::maxSeed, settings.seed)),
      m_options(makeColumn({}, grid / 2))
{
    for (const lab::ProblemType& type : lab::problemTypes())
        m_problem->addItem(translated(type.title), QString::fromStdString(type.name));
    m_seed->setAlignment(Qt::AlignRight);
    m_seed->setMinimumWidth(scaled(104));
    setLayout(
        makeColumn({makeRow({makeLabel(translated("Problem"), "caption"), {m_problem, 1}}),
                    makeRow({makeLabel(translated("Seed")), nullptr, m_seed}), m_options, nullptr},
                   grid / 2));
    refresh();

    connect(m_problem, &QComboBox::currentIndexChanged, this, [this] {
        m_settings.problem = m_problem->currentData().toString().toStdString();
        listOptions();
        Q_EMIT edited();
    });
    connect(m_seed, &QSpinBox::valueChanged, this, [this](int seed) {
        m_settings.seed = seed;
        Q_EMIT edited();
    });
}

void LabForm::refresh()
{
    const QSignalBlocker quietProblem(m_problem);
    const QSignalBlocker quietSeed(m_seed);
    m_problem->setCurrentIndex(m_problem->findData(QString::fromStdString(m_settings.problem)));
    m_seed->setValue(m_settings.seed);
    listOptions();
}

void LabForm::listOptions()
{
    clearLayout(m_options);
    QWidget* previous = m_seed;
    const auto add = [&](QWidget* control) {
        m_options->addWidget(control);
        setTabOrder(previous, control);
        previous = control;
    };
    const auto addHeading = [this](const QString& title) {
        m_options->addSpacing(grid / 2);
        m_options->addWidget(makeLabel(title, "caption"));
    };
    for (const OptionSpec& spec : m_settings.options().specs()) {
        if (spec.name == "population")
            addHeading(translated("Genetic algorithm"));
        else if (spec.name == "temperature")
            addHeading(translated("Simulated annealing"));
        QWidget* editor = spec.normaliseTable ? makeTextEditor(spec) : makeEditor(spec);
        add(editor);
        if (spec.name == "population")
            m_population = editor;
    }
    add(makeButton(translated("Default settings"), "labDefaults", this, &LabForm::restoreDefaults,
                   "small"));
    showPopulation();
}

QWidget* LabForm::makeEditor(const OptionSpec& spec)
{
    auto* editor = new OptionEditor(spec, m_settings.options().value(spec.name));
    if (auto* number = editor->findChild<QSpinBox*>())
        number->setMinimumWidth(m_seed->minimumWidth());
    connect(editor, &OptionEditor::edited, this,
            [this, &spec](const std::string& value) { setOption(spec, value); });
    return editor;
}

QWidget* LabForm::makeTextEditor(const OptionSpec& spec)
{
    const std::string& text = m_settings.options().choice(spec.name);
    QPlainTextEdit* box = makeTextBox(spec.name.c_str(), translated(spec.title));
    box->setReadOnly(false);
    box->setPlainText(QString::fromStdString(text));
    box->setPlaceholderText(translated(spec.help));
    box->setToolTip(translated(spec.help));
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    box->setFixedHeight(scaled(spec.name == "start" ? 76 : 104));
    connect(box, &QPlainTextEdit::textChanged, this,
            [this, box, &spec] { setOption(spec, box->toPlainText().toStdString()); });
    QWidget* editor = makeWidget(makeColumn({makeLabel(translated(spec.title)), box}, 2));
    editor->setFocusProxy(box);
    return editor;
}

void LabForm::setOption(const OptionSpec& spec, const std::string& value)
{
    m_settings.options().set(spec.name, value);
    showPopulation();
    Q_EMIT edited();
}

/// Only the algorithms' settings are restored. The problem itself, such as typed items, is kept.
void LabForm::restoreDefaults()
{
    Options& options = m_settings.options();
    const std::size_t ownOptions = lab::problemType(m_settings.problem).options.size();
    for (const OptionSpec& spec : options.specs().subspan(ownOptions))
        options.set(spec.name, toString(spec.defaultValue));
    m_problem->setFocus();
    listOptions();
    Q_EMIT edited();
}

/// A typed starting population fixes the population's size.
void LabForm::showPopulation()
{
    m_population->setVisible(trimmed(m_settings.options().choice("start")).empty());
}

} // namespace glasstable::ui
