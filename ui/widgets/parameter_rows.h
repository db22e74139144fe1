#pragma once

#include "core/match/program_parameters.h"

#include <QWidget>

class QVBoxLayout;

namespace glasstable::ui {

/// Edits the parameters that a saved agent declares, with a row of fields for each.
class ParameterRows : public QWidget {
public:
    explicit ParameterRows(const std::vector<DeclaredParameter>& parameters);

    /// Returns the rows as they were typed, without the empty ones.
    std::vector<DeclaredParameter> parameters() const;

private:
    QWidget* addRow(const DeclaredParameter& parameter);

    QVBoxLayout* m_rows;
    QWidget* m_headings;
};

} // namespace glasstable::ui
