#pragma once

#include "ui/inspectors/catalog/figure_files.h"

#include <QMenu>

namespace glasstable::ui {

/// Saves or copies the figure in an inspector, either solved or as a blank exercise.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    /// Returns the inspector and the trace that are displayed.
    using Source = std::function<std::pair<const Inspector*, TracePtr>()>;

    ExportMenu(QWidget* parent, Source source);

    /// Offers to put the board in the figure. `drawBoard` must leave out whatever is a secret.
    void offerBoard(std::function<QImage()> drawBoard);
    /// The path's suffix selects the format.
    void saveTo(const QString& path, bool blank);

Q_SIGNALS:
    /// Emitted when the menu opens, so that the game can pause and keep the figure on the screen.
    void aboutToAsk();
    void announced(const glasstable::Text& news);

protected:
    void showEvent(QShowEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void askForFile(bool blank);
    QAction* addSwitch(const char* name, const QString& text, bool isOn);
    ExportOptions optionsFor(const QString& format, bool blank) const;

    Source m_source;
    std::function<QImage()> m_drawBoard;
    QAction* m_withCaption = nullptr;
    QAction* m_withBoard = nullptr;
};

} // namespace glasstable::ui
