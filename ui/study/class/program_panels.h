#pragma once

#include "ui/study/class/task_panel.h"

class QComboBox;
class QLineEdit;

namespace glasstable::ui {

/// The fields that the two tasks which run students' programs have in common.
class SubmissionsPanel : public TaskPanel {
protected:
    SubmissionsPanel(ClassWork& classWork, ClassTask task, ProgramOrder& order);

    /// Adds the fields for the game's seats and rules and for running programs, and shows the game.
    void addMoreOptions();
    void drawSeed();
    /// Builds the fields that depend on the game again.
    virtual void showPlayers() = 0;

private:
    void showRules();

    ProgramOrder& m_order;
    ClassForm* m_rules = nullptr;
    QLineEdit* m_seed = nullptr;
};

/// Grades each student's agent on its own.
class GradePanel final : public SubmissionsPanel {
public:
    explicit GradePanel(ClassWork& classWork);

private:
    void showPlayers() override;
    void addWeights();
    /// Adds a button that writes a programming assignment, and prepares the form to grade it.
    void addAssignmentCommand();

    ClassForm* m_opponent;
    QLineEdit* m_cases = nullptr;
    QComboBox* m_algorithms = nullptr;
};

/// Plays the students' agents against each other.
class LeaguePanel final : public SubmissionsPanel {
public:
    explicit LeaguePanel(ClassWork& classWork);

private:
    void showPlayers() override;
    void start();

    ClassForm* m_guests;
};

} // namespace glasstable::ui
