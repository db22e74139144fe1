#pragma once

#include "ui/study/training/training_request.h"

#include <QWidget>

class QComboBox;
class QVBoxLayout;

namespace glasstable::ui {

/// Edits a TrainingRequest in place. The catalog and the request must outlive the form.
class TrainingForm : public QWidget {
public:
    TrainingForm(const Catalog& catalog, TrainingRequest& request);

private:
    QComboBox* makeWorldList(const Catalog& catalog);
    void rebuild();
    void addGameFields();
    void addGridFields();
    void addDecaySwitch();
    void addRow(const Text& title, QWidget* control, const Text& help = {});
    void addField(const char* name, const Text& title, std::string& text, const Text& help);

    TrainingRequest& m_request;
    /// The fields below the list of worlds, which depend on it.
    QVBoxLayout* m_fields;
    /// The control that comes last in the tab order so far.
    QWidget* m_lastControl = nullptr;
    QComboBox* m_worlds;
};

} // namespace glasstable::ui
