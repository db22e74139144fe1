#include "ui/study/class/class_page.h"

#include "ui/study/class/assign_panel.h"
#include "ui/study/class/mark_panel.h"
#include "ui/study/class/program_panels.h"
#include "ui/study/class/report_view.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QProgressBar>
#include <QStackedWidget>
#include <QTabBar>

namespace glasstable::ui {

ClassPage::ClassPage(ClassWork& work) : m_work(work)
{
    auto* tabs = withName(new QTabBar, "classTabs", translated(title()));
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    for (const Text& name :
         {Text("Set homework"), Text("Mark homework"), Text("Grade agents"), Text("League")})
        tabs->addTab(translated(name));

    auto* tasks = new QStackedWidget;
    tasks->addWidget(makeTask(ClassTask::Assign, new AssignPanel(work),
                              Text("Choose a roster to see its students here. Each of them gets a "
                                   "different problem set.")));
    tasks->addWidget(makeTask(ClassTask::Mark, new MarkPanel(work),
                              Text("The marks will appear here. You can then put them in your "
                                   "gradebook, and save a feedback sheet for each student.")));
    tasks->addWidget(makeTask(ClassTask::Grade, new GradePanel(work),
                              Text("Each student's program runs in a sandbox, and plays the same "
                                   "deals against one opponent. The marks will appear here.")));
    tasks->addWidget(makeTask(ClassTask::League, new LeaguePanel(work),
                              Text("The students' programs play each other on the same deals. The "
                                   "ranking and the games will appear here.")));
    connect(tabs, &QTabBar::currentChanged, this, [this, tasks](int index) {
        m_work.entries().shown = static_cast<ClassTask>(index);
        tasks->setCurrentIndex(index);
    });
    tabs->setCurrentIndex(static_cast<int>(work.entries().shown));

    QHBoxLayout* heading =
        makeRow({makeLabel(translated(title()), "title"), tabs, nullptr, {makeProgress(), 2}},
                3 * grid, {2 * grid, grid, 2 * grid, grid});
    heading->setAlignment(tabs, Qt::AlignVCenter);
    setLayout(makeColumn({heading, {tasks, 1}}, 0));
    setFocusProxy(tabs);
}

QWidget* ClassPage::makeTask(ClassTask task, QWidget* panel, const Text& invitation)
{
    auto* report = new ReportView(m_work, task, invitation);
    connect(report, &ReportView::gameRequested, this, &StudyPage::gameRequested);
    panel->setMinimumWidth(46 * grid);
    report->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return makeWidget(makeRow({{panel, 1}, {report, 2}}, 0));
}

QWidget* ClassPage::makeProgress()
{
    QLabel* status = withName(makeLabel({}, "muted"), "classStatus");
    status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = withName(new QProgressBar, "classProgress", translated("Progress"));
    bar->setTextVisible(false);
    QPushButton* stop =
        makeButton(translated("Stop"), "stopTask", &m_work, &ClassWork::stop, "small");
    QWidget* progress = makeWidget(makeRow({{makeColumn({status, bar}, 2), 1}, stop}));
    // Hiding the inner widget keeps the outer one's share of the row.
    QWidget* place = makeWidget(makeRow({progress}));
    const auto follow = [this, status, bar, progress] {
        const ClassWork::Progress now = m_work.progress();
        status->setText(translated(now.status));
        bar->setValue(static_cast<int>(now.fraction * bar->maximum()));
        progress->setVisible(m_work.isBusy());
    };
    connect(&m_work, &ClassWork::progressed, this, follow);
    connect(&m_work, &ClassWork::busyChanged, this, follow);
    follow();
    return place;
}

} // namespace glasstable::ui
