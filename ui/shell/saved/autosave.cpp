#include "ui/shell/saved/autosave.h"

#include "core/match/game_file.h"
#include "ui/widgets/cross_thread_call.h"

namespace glasstable::ui {

/// Where one game is written. Only the atomic members are shared between the two threads.
struct Autosave::Target {
    Timeline game;
    AutosaveFile file;
    UserFilePtr mirror;
    /// The number of the newest save in the queue. Older ones need not be written.
    std::atomic<int> newestSave = 0;
    std::atomic<bool> hasFailed = false;

    Target(Timeline first, AutosaveFile autosaveFile, UserFilePtr output)
        : game(std::move(first)), file(std::move(autosaveFile)), mirror(std::move(output))
    {
    }

    /// Returns any message that the person should see.
    Text write()
    {
        std::vector<Text> news;
        const auto attempt = [&news](const auto& save) {
            try {
                news.push_back(save());
                return true;
            } catch (const InputError& error) {
                news.push_back(Text("Autosave failed. %1").arg(error.message()));
                return false;
            }
        };
        if (mirror)
            attempt([&] { return mirror->write(toGameFile(game)); });
        hasFailed = !attempt([&] { return file.write(game); });
        return Text::lines(news);
    }
};

Autosave::Autosave()
{
    m_writer.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(2000);
    connect(&m_pause, &QTimer::timeout, this, &Autosave::queueSave);
}

Autosave::~Autosave()
{
    blockSignals(true);
    flush();
}

void Autosave::begin(const Timeline& game, AutosaveFile file, Start start, UserFilePtr mirror)
{
    flush();
    m_game = game;
    m_path = file.path();
    m_newName.clear();
    m_changes.clear();
    m_target = std::make_shared<Target>(game, std::move(file), std::move(mirror));
    m_untouchedWork =
        start == Start::WhenWorkedOn ? std::optional(digestOfWork(game)) : std::nullopt;
    if (start == Start::AtOnce)
        queueSave();
}

void Autosave::update(const Timeline& game)
{
    Timeline& known = m_game.value();
    const bool isEdited = game.revision() != known.revision();
    if (!isEdited && game.current() == known.current())
        return;
    if (game.droppedTraceCount() > 0 && known.droppedTraceCount() == 0)
        Q_EMIT announced(game.droppedTracesNotice());
    m_changes.push_back(changeBetween(known, game));
    m_changes.back()(known);
    if (!isEdited) {
        if (!m_untouchedWork)
            m_pause.start();
        return;
    }
    if (m_untouchedWork && m_untouchedWork == digestOfWork(game))
        return;
    m_untouchedWork.reset();
    queueSave();
}

/// Copying a game takes longer as the game grows, so a new move or a step through the timeline is
/// repeated on the copy instead.
Autosave::Change Autosave::changeBetween(const Timeline& known, const Timeline& game)
{
    const int newNodes = game.size() - known.size();
    const bool isSimple = newNodes <= 1 && game.revision() == known.revision() + newNodes
                          && game.isPractice() == known.isPractice()
                          && game.droppedTraceCount() == known.droppedTraceCount();
    if (!isSimple)
        return [whole = std::make_shared<const Timeline>(game)](Timeline& copy) { copy = *whole; };
    const auto added = newNodes > 0 ? std::optional(game[known.size()]) : std::nullopt;
    return [added, current = game.current()](Timeline& copy) {
        if (added)
            copy.add(added->parent.value(), added->move, added->chooser, added->chance);
        copy.goTo(current);
    };
}

void Autosave::keepAs(const QString& name)
{
    m_newName = name;
    m_untouchedWork.reset();
    queueSave();
}

std::shared_future<void> Autosave::flush()
{
    if (m_pause.isActive() || hasFailed())
        queueSave();
    const auto done = std::make_shared<std::promise<void>>();
    std::shared_future<void> written = done->get_future();
    m_writer.start(CrossThreadCall([done] { done->set_value(); }));
    return written;
}

std::shared_future<bool> Autosave::isFileCurrent()
{
    const auto answer = std::make_shared<std::promise<bool>>();
    std::shared_future<bool> isCurrent = answer->get_future();
    m_writer.start(CrossThreadCall([answer, target = m_target] {
        answer->set_value(target->file.holdsLastGame(target->file.path()));
    }));
    return isCurrent;
}

bool Autosave::hasFailed() const
{
    return m_target && m_target->hasFailed;
}

void Autosave::queueSave()
{
    m_pause.stop();
    ++m_queued;
    Q_EMIT savingChanged(true);
    m_writer.start(CrossThreadCall([this, target = m_target, number = ++m_target->newestSave,
                                    changes = std::exchange(m_changes, {}), name = m_newName] {
        for (const Change& change : changes)
            change(target->game);
        if (!name.isEmpty())
            target->file.setName(name);
        const Text news = number == target->newestSave ? target->write() : Text();
        QMetaObject::invokeMethod(this,
                                  CrossThreadCall([this, target, news, path = target->file.path()] {
                                      if (target == m_target)
                                          m_path = path;
                                      if (!news.isEmpty())
                                          Q_EMIT announced(news);
                                      if (--m_queued == 0)
                                          Q_EMIT savingChanged(false);
                                  }));
    }));
}

} // namespace glasstable::ui
