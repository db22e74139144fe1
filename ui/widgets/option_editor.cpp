#include "ui/widgets/option_editor.h"

#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace glasstable::ui {

OptionEditor::OptionEditor(const OptionSpec& spec, const OptionValue& value) : m_spec(spec)
{
    QWidget* control = nullptr;
    if (const auto* on = std::get_if<bool>(&value)) {
        control = makeSwitch(*on);
        setLayout(makeRow({control}));
    } else {
        const auto* number = std::get_if<int>(&value);
        control = number ? makeNumber(*number) : makeChoice(std::get<std::string>(value));
        setLayout(makeRow({makeLabel(translated(spec.title)), control, nullptr}, grid / 2));
    }
    control->setObjectName(QString::fromStdString(spec.name));
    control->setAccessibleName(translated(spec.title));
    setFocusProxy(control);
    setToolTip(translated(spec.help));
}

bool OptionEditor::appliesUnder(const Options& rules) const
{
    return !m_spec.needs || rules.value(m_spec.needs->first) == m_spec.needs->second;
}

QWidget* OptionEditor::makeSwitch(bool on)
{
    auto* box = new QCheckBox(translated(m_spec.title));
    box->setChecked(on);
    connect(box, &QCheckBox::toggled, this, [this](bool now) { Q_EMIT edited(toString(now)); });
    return box;
}

QWidget* OptionEditor::makeNumber(int number)
{
    auto* box = new QSpinBox;
    box->setRange(m_spec.lowest, m_spec.highest);
    box->setValue(number);
    box->setAlignment(Qt::AlignRight);
    connect(box, &QSpinBox::valueChanged, this, [this](int now) { Q_EMIT edited(toString(now)); });
    return box;
}

QWidget* OptionEditor::makeChoice(const std::string& chosen)
{
    auto* box = new QComboBox;
    for (const OptionSpec::Choice& choice : m_spec.choices) {
        box->addItem(translated(choice.title));
        if (choice.name == chosen)
            box->setCurrentIndex(box->count() - 1);
    }
    connect(box, &QComboBox::currentIndexChanged, this,
            [this](int index) { Q_EMIT edited(m_spec.choices[index].name); });
    return box;
}

} // namespace glasstable::ui
