#include "ui/widgets/parameter_rows.h"

#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>

namespace glasstable::ui {
namespace {

QLineEdit* makeParameterField(const char* name, const Text& title, const std::string& text,
                              const Text& example)
{
    auto* field = withName(new QLineEdit(QString::fromStdString(text)), name, translated(title));
    field->setPlaceholderText(translated(example));
    return field;
}

} // namespace

ParameterRows::ParameterRows(const std::vector<DeclaredParameter>& parameters)
    : m_rows(makeColumn({}, grid / 2)),
      m_headings(makeParagraph(translated("Give each a name, a default and a range. A range is "
                                          "like \"1 to 9\", \"0.5 to 2\" or \"fast, slow\". A "
                                          "default of true or false needs none."),
                               "muted"))
{
    QPushButton* add = makeButton(
        translated("Add a parameter"), "addParameter", this, [this] { addRow({})->setFocus(); },
        "small");
    setLayout(makeColumn({m_headings, m_rows, makeRow({add, nullptr})}, grid / 2));
    m_headings->hide();
    for (const DeclaredParameter& parameter : parameters)
        addRow(parameter);
}

std::vector<DeclaredParameter> ParameterRows::parameters() const
{
    std::vector<DeclaredParameter> typed;
    for (int row = 0; row < m_rows->count(); ++row) {
        const auto words = [this, row](const char* name) {
            const auto* field = m_rows->itemAt(row)->widget()->findChild<QLineEdit*>(name);
            return field->text().trimmed().toStdString();
        };
        const DeclaredParameter parameter{words("parameterName"), words("parameterDefault"),
                                          words("parameterRange")};
        if (parameter != DeclaredParameter())
            typed.push_back(parameter);
    }
    return typed;
}

QWidget* ParameterRows::addRow(const DeclaredParameter& parameter)
{
    QLineEdit* name =
        makeParameterField("parameterName", Text("Parameter"), parameter.name, Text("Name"));
    QLineEdit* value = makeParameterField("parameterDefault", Text("Default value"),
                                          parameter.defaultValue, Text("Default value"));
    QLineEdit* range =
        makeParameterField("parameterRange", Text("Range"), parameter.range, Text("Range"));
    QPushButton* remove = makeButton(translated("Remove"), "removeParameter", "small");
    QWidget* row = makeWidget(makeRow({{name, 1}, {value, 1}, {range, 1}, remove}, grid / 2));
    row->setFocusProxy(name);
    connect(remove, &QPushButton::clicked, this, [this, row] {
        m_rows->removeWidget(row);
        row->hide();
        row->deleteLater();
    });
    m_rows->addWidget(row);
    m_headings->show();

    // The new fields come just before the button that added them.
    QWidget* add = findChild<QPushButton*>("addParameter");
    QWidget* previous = add;
    for (QWidget* control : std::initializer_list<QWidget*>{name, value, range, remove})
        setTabOrder(std::exchange(previous, control), control);
    setTabOrder(previous, add);
    return row;
}

} // namespace glasstable::ui
