#pragma once

#include "ai/trace/kinds/comparison.h"
#include "ui/study/study_page.h"
#include "ui/widgets/worker.h"

class QLabel;
class QPushButton;
class QStackedWidget;

namespace glasstable::ui {

class PlayerEditor;
class StillTable;
class TraceView;

/// Two agents on one position, side by side, and the first difference between their traces.
class ComparePage final : public StudyPage {
    Q_OBJECT

public:
    struct Question {
        Setup setup;
        Observation observation;
        /// The agent, then the reference.
        std::array<AgentSpec, 2> agents;
        /// The move and the messages that a program sent during the game. They are shown until the
        /// program is asked again.
        std::string move = {};
        ExchangePtr kept = {};
        /// Until the user changes the reference, it searches as deep as the agent's trace declares.
        bool followsDepth = true;
    };

    /// A player must be to move at `position`. `result` is the node after their move, if any.
    static Question questionAt(const Timeline& timeline, NodeId position,
                               std::optional<NodeId> result);

    ComparePage(const Library& library, Question question);

    Text title() const override { return Text("Compare"); }
    StudyPage* remade() const override { return new ComparePage(m_library, m_question); }
    bool stepsItself() const override { return true; }

private:
    struct Side {
        PlayerEditor* agent = nullptr;
        TraceView* traces = nullptr;
        QLabel* placeholder = nullptr;
        QStackedWidget* body = nullptr;
        std::optional<Decision> decision;
        Worker worker;
    };

    QWidget* makeSummary();
    QWidget* makeSide(std::size_t index);
    void ask(std::size_t index);
    void matchDepth(const Decision& decision);
    void showAnswer(std::size_t index, const Text& otherwise);
    void showVerdict();
    void goToDifference();

    const Library& m_library;
    Question m_question;
    std::array<Side, 2> m_sides;
    std::optional<Difference> m_difference;
    StillTable* m_table;
    QLabel* m_moves;
    QLabel* m_explanation;
    QPushButton* m_jump;
};

} // namespace glasstable::ui
