#pragma once

#include "ui/study/class/class_work.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTabBar;
class QTableView;

namespace glasstable::ui {

/// The right side of the Class page: a task's tables, the selected row's details, and the buttons
/// that save the results.
class ReportView : public QWidget {
    Q_OBJECT

public:
    /// `invitation` is shown until there is a report.
    ReportView(ClassWork& work, ClassTask task, const Text& invitation);

Q_SIGNALS:
    void gameRequested(const glasstable::Timeline& timeline);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeSaveButtons();
    void showOutcome();
    void showTable();
    void fitTable();
    void showDetail(RowDetail detail);
    void takeChoice();
    /// Shows the news that `act` returns, or its error.
    void tell(const std::function<Text()>& act);

    ClassWork& m_work;
    ClassTask m_task;
    std::shared_ptr<const ClassReport> m_report;
    RowDetail m_detail;
    QLabel* m_invitation;
    QLabel* m_summary;
    QTabBar* m_tabs;
    QTableView* m_table;
    QLabel* m_words;
    QComboBox* m_choices;
    QPushButton* m_take;
    QPushButton* m_saveSheet = nullptr;
    QPushButton* m_saveGradebook = nullptr;
    QPushButton* m_saveFeedback = nullptr;
    QWidget* m_body = nullptr;
};

} // namespace glasstable::ui
