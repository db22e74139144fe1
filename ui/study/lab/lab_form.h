#pragma once

#include "ui/study/lab/lab_settings.h"

#include <QWidget>

class QComboBox;
class QSpinBox;
class QVBoxLayout;

namespace glasstable::ui {

/// The controls for the lab's problem and algorithms. They are made from the problem's options.
class LabForm final : public QWidget {
    Q_OBJECT

public:
    /// Edits `settings`, which must outlive the form.
    explicit LabForm(LabSettings& settings);

    /// Shows settings that were changed elsewhere.
    void refresh();

Q_SIGNALS:
    void edited();

private:
    void listOptions();
    QWidget* makeEditor(const OptionSpec& spec);
    QWidget* makeTextEditor(const OptionSpec& spec);
    void setOption(const OptionSpec& spec, const std::string& value);
    void restoreDefaults();
    void showPopulation();

    LabSettings& m_settings;
    QComboBox* m_problem;
    QSpinBox* m_seed;
    QVBoxLayout* m_options;
    QWidget* m_population = nullptr;
};

} // namespace glasstable::ui
