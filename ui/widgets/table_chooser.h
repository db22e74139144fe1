#pragma once

#include "core/match/options.h"
#include "ui/widgets/worker.h"

#include <QComboBox>

namespace glasstable::ui {

/// Chooses between a game's own table, such as its card set, and one from a CSV file.
class TableChooser : public QComboBox {
    Q_OBJECT

public:
    /// The declaration must outlive the chooser.
    explicit TableChooser(const OptionSpec& spec);

    /// Empty for the game's own.
    void showTable(const std::string& table);

Q_SIGNALS:
    void chosen(const std::string& table);

private:
    void choose(int index);
    void importFile(const QString& path);
    void refuse(const Text& cause);

    const OptionSpec& m_spec;
    Worker m_reader;
    /// Kept on offer while the game's own is chosen.
    std::string m_imported;
    bool m_usesImported = false;
};

} // namespace glasstable::ui
