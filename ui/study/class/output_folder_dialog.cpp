#include "ui/study/class/output_folder_dialog.h"

#include "ui/study/class/class_form.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QLineEdit>

namespace glasstable::ui {
namespace {

class OutputFolderDialog final : public QDialog {
public:
    OutputFolderDialog(QWidget* parent, const Text& title, const PathCallback& chosen)
        : QDialog(parent)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(translated(title));
        auto* form = new ClassForm;
        QLineEdit* field = form->addPath("outputFolder", title, ClassForm::PathKind::Folder,
                                         m_folder, Text("A new or empty folder"));
        QPushButton* cancel = makeButton(translated("Cancel"), "cancel", this, &QDialog::reject);
        QPushButton* save =
            makeButton(translated("Save"), "saveInFolder", this, &QDialog::accept, "primary");
        setLayout(
            makeColumn({form, nullptr, makeRow({nullptr, cancel, save})}, grid, dialogMargins));
        save->setDefault(true);
        save->setEnabled(false);
        setMinimumWidth(64 * grid);

        connect(field, &QLineEdit::textChanged, save,
                [save](const QString& typed) { save->setEnabled(!typed.isEmpty()); });
        connect(this, &QDialog::accepted, parent,
                [this, chosen] { chosen(QString::fromStdString(m_folder.string())); });
    }

private:
    std::filesystem::path m_folder;
};

} // namespace

void askForOutputFolder(QWidget* parent, const Text& title, const PathCallback& chosen)
{
    (new OutputFolderDialog(parent, title, chosen))->open();
}

} // namespace glasstable::ui
