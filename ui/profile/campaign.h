#pragma once

#include "core/match/timeline.h"
#include "ui/profile/profile.h"

#include <QWidget>

namespace glasstable::ui {

/// The same for every copy of one game, however far it has got.
QString keyOf(const Setup& setup);

/// A page that shows part of the profile, and may start games from it.
class ProfilePage : public QWidget {
    Q_OBJECT

public:
    /// Reads the profile again. Throws InputError.
    virtual void refresh() = 0;

Q_SIGNALS:
    void gameRequested(const glasstable::Timeline& timeline);
    void resumeRequested(const QString& gameKey);
    void announced(const glasstable::Text& news);
    void failed(const glasstable::Text& cause);

protected:
    /// Runs something that uses the profile, and reports it if that fails.
    void attempt(const std::function<void()>& act);
};

/// A run of games that the profile remembers, such as a story.
struct Campaign {
    /// Writes to the profile, and gives the news; none for a game that is not of this campaign.
    /// Doing it twice for one game changes nothing more.
    using Settlement = std::function<Text(Profile&)>;

    Text title;
    std::function<ProfilePage*(const GameEntry&, Profile&)> makePage;
    /// Weighs a finished game, off the GUI thread.
    std::function<Settlement(const Timeline&, const Job&)> judge;
};

} // namespace glasstable::ui
