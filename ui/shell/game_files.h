#pragma once

#include "ui/shell/autosave.h"
#include "ui/shell/opened_file.h"
#include "ui/widgets/worker.h"

namespace glasstable::ui {

/// Opens and saves the window's files, and knows which one the game on the table belongs to.
class GameFiles : public QObject {
    Q_OBJECT

public:
    /// Its dialogs stand over `window`. The catalog must outlive it.
    GameFiles(const Catalog& catalog, QWidget* window);

    Autosave& autosave() { return m_autosave; }
    /// With a `mirror`, the game is saved there after every move.
    void startNewGame(const QString& mirror);

    /// These answer later, with `opened` or `failed`.
    void open(const QString& path);
    void askToOpen();
    /// Looks among the autosaved games for the one with this key.
    void findStakedGame(const QString& gameKey);

    /// Asks for a name if the game has none yet.
    void save(const Timeline& game);
    void saveTo(const QString& path, const Timeline& game);
    void askToSave(const Timeline& game);
    void askToSaveLesson(const Timeline& game);

Q_SIGNALS:
    void opened(const glasstable::ui::OpenedFile& file, const QString& path);
    void stakedGameFound(const QString& path);
    void saved(const glasstable::Text& news);
    void failed(const glasstable::Text& cause);

private:
    /// Returns whether all went well.
    bool write(const QString& path, const std::string& contents);

    const Catalog& m_catalog;
    QWidget* m_window;
    Autosave m_autosave;
    Worker m_reader;
    /// Where Save writes; empty until the game has been given a file.
    QString m_path;
};

} // namespace glasstable::ui
