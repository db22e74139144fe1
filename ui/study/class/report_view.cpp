#include "ui/study/class/report_view.h"

#include "ui/study/class/gradebook_dialog.h"
#include "ui/study/class/mark_panel.h"
#include "ui/study/class/output_folder_dialog.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/flow_layout.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollArea>
#include <QTabBar>
#include <QTableView>

namespace glasstable::ui {
namespace {

class ReportModel final : public QAbstractTableModel {
public:
    ReportModel(ReportTable table, QObject* parent)
        : QAbstractTableModel(parent), m_table(std::move(table))
    {
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_table.rowCount;
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
    }

    QVariant data(const QModelIndex& cell, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        // A row has one line, and the view would cut the text at its first line break.
        return translated(m_table.cell(cell.row(), cell.column())).simplified();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const auto& titles = orientation == Qt::Horizontal ? m_table.columns : m_table.rowTitles;
        return role == Qt::DisplayRole && section < std::ssize(titles) ? translated(titles[section])
                                                                       : QVariant();
    }

private:
    ReportTable m_table;
};

QTableView* makeReportGrid()
{
    auto* view = withName(new QTableView, "reportTable");
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->setDefaultSectionSize(scaled(26));
    view->verticalHeader()->setMaximumWidth(scaled(220));
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
    return view;
}

} // namespace

ReportView::ReportView(ClassWork& work, ClassTask task, const Text& invitation)
    : m_work(work), m_task(task), m_invitation(makeParagraph(translated(invitation), "lead")),
      m_summary(withName(makeParagraph({}, "reading"), "reportSummary")),
      m_tabs(withName(new QTabBar, "reportTabs", translated("Results"))), m_table(makeReportGrid()),
      m_words(withName(makeParagraph(), "reportDetail")),
      m_choices(withName(new QComboBox, "reportChoices", translated("Files or games"))),
      m_take(makeButton({}, "takeChoice", this, &ReportView::takeChoice))
{
    setRole(this, "panel");
    m_invitation->setAlignment(Qt::AlignCenter);
    m_invitation->setMargin(6 * grid);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    for (QLabel* label : {m_summary, m_words}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setMinimumWidth(20 * grid);
    }
    m_words->setAlignment(Qt::AlignTop);
    m_choices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFrame* detail =
        makeFrame(makeColumn({{makeScroller(m_words), 1}, makeRow({{m_choices, 1}, m_take})},
                             grid / 2, {grid * 3 / 2, grid, grid, grid}),
                  "well");
    detail->setMinimumHeight(scaled(124));
    m_body =
        makeWidget(makeColumn({m_summary, m_tabs, {m_table, 100}, {detail, 1}, makeSaveButtons()},
                              grid, {2 * grid, 2 * grid, 2 * grid, 2 * grid}));
    setLayout(makeColumn({m_invitation, m_body}));

    connect(m_tabs, &QTabBar::currentChanged, this, &ReportView::showTable);
    connect(&work, &ClassWork::outcomeChanged, this, [this](ClassTask changed) {
        if (changed == m_task)
            showOutcome();
    });
    const auto followBusy = [this] {
        m_saveFeedback->setEnabled(!m_work.isBusy());
        m_take->setEnabled(!m_work.isBusy() || m_task == ClassTask::League);
    };
    connect(&work, &ClassWork::busyChanged, this, followBusy);
    followBusy();
    showOutcome();
}

QLayout* ReportView::makeSaveButtons()
{
    m_saveGradebook = makeButton(
        translated("Fill in a gradebook…"), "fillGradebook", this,
        [this] {
            ClassEntries& entries = m_work.entries();
            if (entries.gradebook.file.empty())
                entries.gradebook.file = entries.roster.file;
            askToFillGradebook(this, m_report, entries.gradebook, [this](const Text& news) {
                m_work.setOutcome(m_task, {.news = news});
            });
        },
        "primary");
    m_saveSheet = makeButton(translated("Save as CSV…"), "saveSheet", this, [this] {
        askForFileToSave(this, translated("Save the results"), "CSV", "csv",
                         m_task == ClassTask::League ? "league" : "marks",
                         [this, report = m_report](const QString& path) {
                             tell([&] { return report->saveSheet(path.toStdString()); });
                         });
    });
    m_saveFeedback = makeButton(translated("Save feedback sheets…"), "saveFeedback", this, [this] {
        askForOutputFolder(
            this, Text("Choose a folder for the feedback sheets"), [this](const QString& folder) {
                m_work.start(m_task, [report = m_report, folder](const ClassWork::Run& run) {
                    return ClassWork::Outcome{
                        .news = report->saveFeedback(folder.toStdString(), run.reportOrStop)};
                });
            });
    });
    auto* buttons = new FlowLayout(grid);
    for (QPushButton* button : {m_saveGradebook, m_saveSheet, m_saveFeedback})
        buttons->addWidget(button);
    return buttons;
}

void ReportView::showOutcome()
{
    const ClassWork::Outcome& outcome = m_work.outcome(m_task);
    const bool hasTables = outcome.report && !outcome.report->tables.empty();
    m_invitation->setVisible(!hasTables);
    m_body->setVisible(hasTables);
    if (!hasTables)
        return;
    if (std::exchange(m_report, outcome.report) != outcome.report) {
        m_summary->setText(translated(m_report->summary));
        const QSignalBlocker quiet(m_tabs);
        while (m_tabs->count() > 0)
            m_tabs->removeTab(0);
        for (const ReportTable& table : m_report->tables)
            m_tabs->addTab(translated(table.title));
        m_tabs->setCurrentIndex(m_report->shownFirst);
        m_saveGradebook->setVisible(m_report->saveGradebook != nullptr);
        m_saveSheet->setVisible(m_report->saveSheet != nullptr);
        m_saveFeedback->setVisible(m_report->saveFeedback != nullptr);
        showTable();
    }
    if (!outcome.news.isEmpty()) {
        m_table->selectionModel()->clear();
        showDetail({outcome.news});
        announce(m_words);
    }
}

void ReportView::showTable()
{
    const ReportTable& table = m_report->tables.at(m_tabs->currentIndex());
    const bool isCrossTable = !table.rowTitles.empty();
    const QAbstractItemModel* old = m_table->model();
    m_table->setModel(new ReportModel(table, m_table));
    delete old;
    m_table->setAccessibleName(translated(table.title));
    m_table->setSelectionBehavior(isCrossTable ? QAbstractItemView::SelectItems
                                               : QAbstractItemView::SelectRows);
    m_table->verticalHeader()->setVisible(isCrossTable);
    fitTable();
    // The current cell will not do, because the table sets one whenever it gets the focus back.
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, m_table->model(),
            [this, detail = table.detail](const QItemSelection& cells) {
                if (!cells.isEmpty() && detail)
                    showDetail(detail(cells.front().top(), cells.front().left()));
            });
    showDetail({table.note});
}

void ReportView::fitTable()
{
    QHeaderView* header = m_table->horizontalHeader();
    header->setStretchLastSection(false);
    m_table->resizeColumnsToContents();
    for (int column = 0; column < header->count(); ++column) {
        const int widest = scaled(column + 1 < header->count() ? 280 : 120);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column), widest));
    }
    header->setStretchLastSection(m_table->verticalHeader()->isHidden());
    // What a short table leaves over goes to the details, which may be a long traceback.
    m_table->setMaximumHeight(header->sizeHint().height() + m_table->verticalHeader()->length()
                              + scaled(52));
}

void ReportView::showEvent(QShowEvent* event)
{
    // The style sheet's padding counts only from here on.
    fitTable();
    QWidget::showEvent(event);
}

void ReportView::showDetail(RowDetail detail)
{
    m_detail = std::move(detail);
    m_words->setText(translated(m_detail.text));
    m_choices->clear();
    for (const RowDetail::Choice& choice : m_detail.choices)
        m_choices->addItem(translated(choice.label));
    m_choices->setVisible(!m_detail.choices.empty());
    m_take->setVisible(!m_detail.choices.empty());
    m_take->setText(
        translated(m_task == ClassTask::League ? Text("Open this game") : Text("Count this file")));
}

void ReportView::takeChoice()
{
    const RowDetail::Choice choice = m_detail.choices.at(m_choices->currentIndex());
    tell([&] {
        if (choice.game)
            Q_EMIT gameRequested(choice.game());
        else
            settleConflict(m_work, choice.file);
        return Text();
    });
}

void ReportView::tell(const std::function<Text()>& act)
{
    try {
        m_work.setOutcome(m_task, {.news = act()});
    } catch (const InputError& error) {
        m_work.setOutcome(m_task, {.fault = error.message()});
    }
}

} // namespace glasstable::ui
