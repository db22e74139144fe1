#include "ui/study/class/gradebook_dialog.h"

#include "ui/study/class/class_form.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QRegularExpression>

namespace glasstable::ui {
namespace {

/// Gives grades-marked.csv for grades.csv, and grades-marked-2.csv for that copy in turn.
QString nameForCopyOf(const std::filesystem::path& gradebook)
{
    static const QRegularExpression ending(R"(-marked(?:-(\d{1,6}))?$)");
    QString stem = QString::fromStdString((gradebook.parent_path() / gradebook.stem()).string());
    const QRegularExpressionMatch earlier = ending.match(stem);
    if (!earlier.hasMatch())
        return stem + "-marked.csv";
    const int number = std::max(earlier.captured(1).toInt(), 1) + 1;
    return stem.remove(ending) + QString("-marked-%1.csv").arg(number);
}

class GradebookDialog final : public QDialog {
public:
    GradebookDialog(QWidget* parent, std::shared_ptr<const ClassReport> report,
                    GradebookTarget& target, std::function<void(const Text&)> saved)
        : QDialog(parent), m_report(std::move(report)), m_target(target), m_saved(std::move(saved))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(translated("Fill in a gradebook"));
        auto* form = new ClassForm;
        form->addHelp(Text("Export the gradebook, or Moodle's grading worksheet, from your course "
                           "site. You get a copy with one column filled in, ready to import."));
        QLineEdit* file =
            form->addPath("gradebook", Text("Gradebook"), ClassForm::PathKind::Table, target.file);
        // A course site's headings are long, so this list gets the whole width.
        form->addHeading(Text("Column to fill in"));
        m_columns->setAccessibleName(translated("Column to fill in"));
        m_columns->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form->add(m_columns);
        m_points->setRange(0, 100'000);
        m_points->setSpecialValueText(translated("As the gradebook says"));
        form->addRow(Text("Points for full marks"), m_points);
        target.replacesMarks = false;
        form->addSwitch("replaceMarks", Text("Replace earlier marks"), target.replacesMarks);
        m_columns->setPlaceholderText(translated("Choose a column"));
        QPushButton* cancel = makeButton(translated("Cancel"), "cancel", this, &QDialog::reject);
        cancel->setAutoDefault(false);
        m_save->setDefault(true);
        setLayout(makeColumn({makeLabel(windowTitle(), "subtitle"), form, m_fault, nullptr,
                              makeRow({nullptr, cancel, m_save})},
                             grid, dialogMargins));
        resize(64 * grid, 50 * grid);

        connect(file, &QLineEdit::textChanged, this, &GradebookDialog::listColumns);
        connect(m_columns, &QComboBox::currentIndexChanged, this,
                [this](int index) { m_save->setEnabled(index >= 0); });
        connect(m_save, &QPushButton::clicked, this, &GradebookDialog::askWhereToSave);
        listColumns();
    }

private:
    void listColumns()
    {
        m_columns->clear();
        m_fault->hide();
        try {
            if (!m_target.file.empty()) {
                for (const std::string& heading : m_report->gradebookColumns(m_target.file))
                    m_columns->addItem(QString::fromStdString(heading));
            }
        } catch (const InputError& error) {
            showIfAny(*m_fault, error.message());
            resize(width(), std::max(height(), heightForWidth(width())));
        }
        // Among several columns none is suggested, because a wrong one would replace other marks.
        m_columns->setCurrentIndex(m_columns->count() == 1 ? 0 : -1);
        m_save->setEnabled(m_columns->currentIndex() >= 0);
    }

    void askWhereToSave()
    {
        m_target.column = m_columns->currentText().toStdString();
        m_target.points = m_points->value() > 0 ? std::optional(m_points->value()) : std::nullopt;
        askForFileToSave(this, windowTitle(), "CSV", "csv", nameForCopyOf(m_target.file),
                         [this](const QString& path) {
                             try {
                                 m_saved(m_report->saveGradebook(m_target, path.toStdString()));
                                 // The next marks go beside these.
                                 m_target.file = path.toStdString();
                                 accept();
                             } catch (const InputError& error) {
                                 showIfAny(*m_fault, error.message());
                             }
                         });
    }

    std::shared_ptr<const ClassReport> m_report;
    GradebookTarget& m_target;
    std::function<void(const Text&)> m_saved;
    QComboBox* m_columns = withName(new QComboBox, "gradebookColumn");
    QDoubleSpinBox* m_points = withName(new QDoubleSpinBox, "gradebookPoints");
    QLabel* m_fault = withName(makeParagraph({}, "error"), "gradebookFault");
    QPushButton* m_save = makeButton(translated("Save the copy…"), "saveGradebook", "primary");
};

} // namespace

void askToFillGradebook(QWidget* parent, const std::shared_ptr<const ClassReport>& report,
                        GradebookTarget& target, const std::function<void(const Text&)>& saved)
{
    (new GradebookDialog(parent, report, target, saved))->open();
}

} // namespace glasstable::ui
