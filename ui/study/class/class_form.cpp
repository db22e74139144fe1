#include "ui/study/class/class_form.h"

#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QCheckBox>
#include <QDir>
#include <QLineEdit>
#include <QSpinBox>

namespace glasstable::ui {

ClassForm::ClassForm()
{
    setLayout(makeColumn({}, grid * 3 / 4));
}

void ClassForm::add(QWidget* widget)
{
    layout()->addWidget(widget);
}

void ClassForm::addHeading(const Text& heading)
{
    QLabel* label = makeParagraph(translated(heading), "heading");
    label->setContentsMargins(0, grid, 0, 0);
    add(label);
}

void ClassForm::addHelp(const Text& help)
{
    add(makeParagraph(translated(help), "muted"));
}

void ClassForm::addRow(const Text& title, QWidget* control)
{
    control->setAccessibleName(translated(title));
    control->setSizePolicy(QSizePolicy::Ignored, control->sizePolicy().verticalPolicy());
    add(makeWidget(makeRow({{makeParagraph(translated(title)), 1}, {control, 1}})));
}

QLineEdit* ClassForm::addPath(const char* name, const Text& title, PathKind kind,
                              std::filesystem::path& path, const Text& hint)
{
    auto* field =
        withName(new QLineEdit(QString::fromStdString(path.string())), name, translated(title));
    field->setPlaceholderText(translated(hint));
    connect(field, &QLineEdit::textChanged, field, [&path](QString typed) {
        if (typed.startsWith("~/"))
            typed.replace(0, 1, QDir::homePath());
        path = typed.toStdString();
    });
    const auto take = [field](const QString& chosen) {
        field->setText(chosen);
        Q_EMIT field->editingFinished();
    };
    QHBoxLayout* row = makeRow({{field, 1}}, grid / 2);
    const auto addButton = [&](const Text& label, const char* suffix, auto ask) {
        QPushButton* button = makeButton(translated(label), (std::string(name) + suffix).c_str(),
                                         this, std::move(ask), "small");
        button->setAccessibleDescription(translated(title));
        row->addWidget(button);
    };
    if (kind != PathKind::Folder) {
        addButton(kind == PathKind::ZipOrFolder ? Text("Zip file…") : Text("File…"), "File",
                  [this, kind, title, take] {
                      if (kind == PathKind::Table)
                          askForTable(this, translated(title), take);
                      else
                          askForPath(this, translated(title), true, take);
                  });
    }
    if (kind == PathKind::Folder || kind == PathKind::ZipOrFolder)
        addButton(Text("Folder…"), "Folder",
                  [this, title, take] { askForFolder(this, translated(title), take); });
    add(makeWidget(makeColumn({makeParagraph(translated(title)), row}, grid / 4)));
    return field;
}

QLineEdit* ClassForm::addText(const char* name, const Text& title, std::string& text,
                              const Text& hint)
{
    auto* field = withName(new QLineEdit(QString::fromStdString(text)), name);
    field->setPlaceholderText(translated(hint));
    connect(field, &QLineEdit::textChanged, field,
            [&text](const QString& typed) { text = typed.trimmed().toStdString(); });
    addRow(title, field);
    return field;
}

QSpinBox* ClassForm::addNumber(const char* name, const Text& title, int& number, int lowest,
                               int highest)
{
    QSpinBox* box = makeSpinBox(name, {}, lowest, highest, number);
    connect(box, &QSpinBox::valueChanged, box, [&number](int value) { number = value; });
    addRow(title, box);
    return box;
}

QCheckBox* ClassForm::addSwitch(const char* name, const Text& title, bool& isOn)
{
    auto* box = withName(new QCheckBox(translated(title)), name);
    box->setChecked(isOn);
    connect(box, &QCheckBox::toggled, box, [&isOn](bool checked) { isOn = checked; });
    add(box);
    return box;
}

ClassForm* ClassForm::addPart()
{
    auto* part = new ClassForm;
    add(part);
    return part;
}

ClassForm* ClassForm::addFoldedPart(const char* name, const Text& title, bool isOpen)
{
    QPushButton* button = makeButton(translated(title), name, "small");
    button->setCheckable(true);
    add(makeWidget(makeRow({button, nullptr}, grid, {0, grid / 2, 0, 0})));
    ClassForm* part = addPart();
    part->hide();
    connect(button, &QPushButton::toggled, part, &QWidget::setVisible);
    button->setChecked(isOpen);
    return part;
}

} // namespace glasstable::ui
