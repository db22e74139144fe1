#include "ui/match/log_panel.h"

#include "ui/match/move_description.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {

LogPanel::LogPanel()
{
    setObjectName("log");
    setAccessibleName(translated("Log"));
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* row) {
        if (row)
            Q_EMIT nodeChosen(row->data(Qt::UserRole).toInt());
    });
}

void LogPanel::showLine(const Timeline& timeline, NodeId latest, Observers observers,
                        bool showsSeed, Retelling retell)
{
    const QSignalBlocker quiet(this);
    if (std::exchange(m_observers, observers) != observers)
        forgetRows();
    // Rows are reused instead of deleted, because this may run inside a row's own signal.
    while (count() > timeline[latest].ply + 1)
        delete takeItem(count() - 1);
    while (count() <= timeline[latest].ply)
        addItem(QString());
    m_nodes.resize(count());

    const auto write = [&](NodeId id) {
        const Text seed = showsSeed && id == Timeline::root
                              ? Text("Seed: %1").arg(std::to_string(timeline.setup().seed))
                              : Text();
        QListWidgetItem* row = item(timeline[id].ply);
        row->setText(
            translated(Text::sentences({describeMove(timeline[id], observers, retell), seed})));
        row->setData(Qt::UserRole, id);
        m_nodes[timeline[id].ply] = id;
    };
    // If a row already shows the right move, so do all the rows before it.
    for (std::optional id = latest; id && m_nodes[timeline[*id].ply] != id;
         id = timeline[*id].parent)
        write(*id);
    // The seed and the current move's note can change at any time.
    write(Timeline::root);
    write(timeline.current());
    setCurrentRow(timeline[timeline.current()].ply);
    scrollToItem(currentItem());
}

void LogPanel::forgetRows()
{
    m_nodes.clear();
}

QSize LogPanel::sizeHint() const
{
    return {0, scaled(136)};
}

} // namespace glasstable::ui
