#pragma once

#include "ai/any_game/typed_tree.h"
#include "ai/evaluation/audit/audit.h"
#include "ui/study/study_page.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace glasstable::ui {

class SandboxProgram;
class TraceView;

/// A game tree that is typed, generated or opened, and searched in the same inspector as a bot's.
class SandboxPage final : public StudyPage {
    Q_OBJECT

public:
    /// Opens with the tree that was typed last time.
    explicit SandboxPage(const Library& library);

    Text title() const override { return Text("Tree sandbox"); }
    StudyPage* remade() const override;
    void setPresenting(bool presenting) override;

private:
    SandboxPage(const Library& library, const QString& typed, Options options, int algorithm,
                const Player& program);

    QLayout* makeSourceRow();
    QLayout* makeSearchRow();
    QWidget* makeExamplesButton();
    QWidget* makeFileButton();
    void open(const QString& path);
    void save(const QString& path);
    QWidget* makeLeafRow();
    void readTyped();
    void generate();
    void setTree(TypedTree tree);
    void listLeaves();
    void search();
    void connectProgram();
    void showProgramsAnswer(const Decision& decision, const AuditReport& report);

    const Library& m_library;
    TypedTree m_tree = TypedTree::figureOne();
    Options m_options;
    /// The line of `m_algorithm` that the user chose. A tree with chance overrides it.
    int m_chosenAlgorithm;
    std::vector<QWidget*> m_optionEditors;
    QWidget* m_controls;
    QLineEdit* m_typed;
    QLabel* m_fault;
    QSpinBox* m_depth;
    QSpinBox* m_branching;
    QComboBox* m_algorithm;
    SandboxProgram* m_program;
    QLayout* m_leaves;
    QLabel* m_headline;
    /// What a check of the program's answer found.
    QLabel* m_verdict;
    TraceView* m_traces;
};

} // namespace glasstable::ui
