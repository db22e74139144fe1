#pragma once

#include "ai/evaluation/debug/coaching.h"
#include "ui/study/coach/coach_card.h"
#include "ui/study/study_page.h"
#include "ui/widgets/worker.h"

namespace glasstable::ui {

class CoachTable;

/// Review for a player. It goes through the player's worst mistakes, lets them try each position
/// again, and then shows the better move and says why. It works on its own copy of the game.
class CoachPage : public StudyPage {
    Q_OBJECT

public:
    /// Reviews the choices of `seats`, which must not be empty. If `coaching` is given, the
    /// mistakes are already known, and the page opens at mistake number `index`.
    CoachPage(const Library& library, Timeline timeline, std::vector<Seat> seats,
              std::optional<Coaching> coaching = {}, int index = 0);
    ~CoachPage() override;

    Text title() const override { return Text("Review"); }
    StudyPage* remade() const override;
    bool stepsItself() const override { return true; }

    /// Empty until every choice has been judged.
    const std::optional<Coaching>& coaching() const { return m_coaching; }

private:
    QLayout* makeFooter();
    void findMistakes();
    /// The index after the last mistake shows the summary.
    void goTo(int index);
    void ask();
    void judge(const std::string& move);
    void showVerdict(const CoachedMove& attempt);
    /// `praise` is the note on a successful try, if there was one.
    void reveal(std::optional<CoachCard::Note> praise);
    void showSummary();

    int mistakeCount() const;
    /// The current mistake or, if there is none, the closest call.
    const CoachedMove& mistake() const;
    NodeId position() const;
    Text describe(const std::string& move) const;
    /// The heading of the current mistake, and the note on the move that was played.
    CoachCard::Content contentOfMistake() const;

    const Library& m_library;
    const Timeline m_timeline;
    const std::vector<Seat> m_seats;
    std::optional<Coaching> m_coaching;
    int m_index = 0;
    QAction* m_previous;
    QAction* m_next;
    QAction* m_showMe;
    CoachTable* m_table;
    CoachCard* m_card;
    Worker m_worker;
};

} // namespace glasstable::ui
