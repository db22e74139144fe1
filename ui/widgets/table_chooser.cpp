#include "ui/widgets/table_chooser.h"

#include "ui/theme/translated.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/host.h"

#include <QMessageBox>

namespace glasstable::ui {

TableChooser::TableChooser(const OptionSpec& spec) : m_spec(spec)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
    connect(this, &QComboBox::activated, this, &TableChooser::choose);
    connect(&m_reader, &Worker::failed, this, &TableChooser::showError);
}

void TableChooser::showTable(const std::string& table)
{
    m_usesImported = !table.empty();
    if (m_usesImported)
        m_imported = table;
    clear();
    addItem(translated("Built-in"));
    if (!m_imported.empty())
        addItem(translated(Text("Imported (%1)").arg(std::ranges::count(m_imported, '\n') - 1)));
    addItem(translated("Import…"));
    setCurrentIndex(m_usesImported ? 1 : 0);
}

void TableChooser::choose(int index)
{
    if (index < count() - 1) {
        m_usesImported = index == 1;
        Q_EMIT chosen(m_usesImported ? m_imported : std::string());
        return;
    }
    setCurrentIndex(m_usesImported ? 1 : 0);
    askForTable(this, translated(m_spec.title), [this](const QString& path) { importFile(path); });
}

void TableChooser::importFile(const QString& path)
{
    m_reader.start([file = path.toStdString(), normalize = m_spec.normaliseTable](
                       const Job&) { return normalize(host().readTextFile(file), file); },
                   [this](const std::string& table) {
                       showTable(table);
                       Q_EMIT chosen(table);
                   });
}

void TableChooser::showError(const Text& cause)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, translated(m_spec.title), translated(cause),
                                QMessageBox::Close, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace glasstable::ui
