#pragma once

#include "core/match/saved_agent.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;

namespace glasstable::ui {

class ConnectionTest;
class ParameterRows;

/// Adds a saved agent, or edits one.
class AgentDialog : public QDialog {
    Q_OBJECT

public:
    /// Edits the agent that is saved as `name`, or adds one if there is none. An agent that plays
    /// every game is tested with `game`.
    AgentDialog(const std::string& name, const GameEntry& game, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void saved(const glasstable::SavedAgent& agent);

private:
    QWidget* makeFields();
    /// Fills in the name and the folder if they were left empty. Throws InputError.
    SavedAgent typedAgent() const;
    void useFile(const QString& path);
    void test();

    const GameEntry& m_testGame;
    SavedAgent m_before;
    QLineEdit* m_program;
    QLineEdit* m_folder;
    QLineEdit* m_name;
    QLineEdit* m_interpreter;
    QComboBox* m_game;
    QDoubleSpinBox* m_timeLimit;
    ParameterRows* m_parameters;
    ConnectionTest* m_test;
};

} // namespace glasstable::ui
