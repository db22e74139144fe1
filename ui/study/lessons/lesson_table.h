#pragma once

#include "ai/study/lessons/scene.h"
#include "ui/shell/library.h"

class QVBoxLayout;

namespace glasstable::ui {

/// The real table of whichever game a lesson's scene is from.
class LessonTable : public QWidget {
    Q_OBJECT

public:
    explicit LessonTable(const Library& library);

    /// The scene has a game, and outlives its time on show.
    void showScene(const Scene& scene, bool takesMove, const std::string& pointedOut);
    void preview(const Trace::Heading& from, const std::vector<std::string>& path);
    void endPreview();

Q_SIGNALS:
    /// It is legal.
    void moveChosen(const std::string& move);

private:
    const Library& m_library;
    const Scene* m_scene = nullptr;
    TableScene m_shown;
    QVBoxLayout* m_column;
    GameTable* m_table = nullptr;
    QWidget* m_buttons = nullptr;
};

} // namespace glasstable::ui
