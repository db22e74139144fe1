#include "ui/inspectors/candidates/candidates_inspector.h"

#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QLabel>

namespace glasstable::ui {

CandidatesInspector::CandidatesInspector()
    : m_canvas(new RowCanvas), m_rules(withName(makeParagraph({}, "muted"), "rulesTried"))
{
    m_canvas->setAccessibleName(translated("Candidates"));
    setFocusProxy(m_canvas);
    auto* summary = new Picture({}, [this](QPainter& painter, const QRectF& box) {
        paintRuleLadder(painter, box, *m_trace, m_walk[m_step]);
    });
    arrange(makeColumn({{m_canvas, 1}, m_rules}, grid / 2), summary);
    steps().addJump("nextRule", translated("Next rule"), "over", Qt::Key_Down, [this](int step) {
        const int rule = step == 0 ? 0 : m_walk[step].rule + 1;
        const auto next = std::ranges::find(m_walk.begin() + 1, m_walk.end(), rule,
                                            &CandidatesNarrator::Step::rule);
        return std::min(static_cast<int>(next - m_walk.begin()), lastStep());
    });

    connect(m_canvas, &RowCanvas::rowPointedAt, this, [this](std::optional<int> row) {
        preview(row ? m_lanes->candidateAt(*row) : m_selected);
    });
    connect(m_canvas, &RowCanvas::rowClicked, this, [this](int row) {
        select(m_lanes->candidateAt(row) == m_selected ? std::nullopt : m_lanes->candidateAt(row));
    });
    addKey(Text("Pick the candidate above"), Qt::SHIFT | Qt::Key_Up, [this] { selectNext(-1); });
    addKey(Text("Pick the candidate below"), Qt::SHIFT | Qt::Key_Down, [this] { selectNext(1); });
    addKey(Text("Back to the finished choice"), Qt::Key_Escape, [this] { goToStep(lastStep()); });
}

void CandidatesInspector::takeTrace(const TracePtr& trace)
{
    m_trace = std::dynamic_pointer_cast<const CandidatesTrace>(trace);
    m_walk = CandidatesNarrator(*m_trace).steps();
    m_step = lastStep();
    m_selected.reset();
    showCode().setChecked(false);
    refresh();
}

Figure CandidatesInspector::figure(bool blank) const
{
    const CandidatesNarrator::Step step = m_walk[blank ? 0 : m_step];
    const Figure lanes = rowsFigure(
        std::make_shared<LanePainter>(*m_trace, step, blank ? std::nullopt : m_selected));
    return captioned(m_trace->heading.title, lanes,
                     Text::lines({blank ? m_trace->situation : narration().body(),
                                  CandidatesNarrator(*m_trace).rules()}));
}

void CandidatesInspector::explainMove(const std::string& move)
{
    m_step = lastStep();
    select(m_trace->find(move));
    if (!m_selected)
        say(m_trace->whyNot(move));
}

void CandidatesInspector::goToStep(int step)
{
    switchDetailsFor(step);
    m_step = step;
    m_canvas->setFocus();
    select(std::nullopt);
}

void CandidatesInspector::select(std::optional<int> candidate)
{
    m_selected = candidate;
    refresh();
    preview(candidate);
}

void CandidatesInspector::selectNext(int direction)
{
    const int from = rowInFocus();
    for (int row = from + (m_selected ? direction : 0); row >= 0 && row < m_lanes->rowCount();
         row += direction) {
        if (const auto candidate = m_lanes->candidateAt(row)) {
            select(candidate);
            return;
        }
    }
}

int CandidatesInspector::rowInFocus() const
{
    if (m_selected || m_step == lastStep())
        return m_lanes->rowOf(m_selected.value_or(m_trace->chosen));
    const CandidatesNarrator::Step step = m_walk[m_step];
    // The first candidate that the rule has taken this far, which need not be the winner.
    const auto& verdicts = m_trace->rules[step.rule].verdicts;
    const auto first = std::ranges::find_if(verdicts, [&](const CandidatesTrace::Verdict& each) {
        return each.reached > std::min(step.part, CandidatesTrace::Feasibility);
    });
    return m_lanes->rowOf(first == verdicts.end() ? 0 : static_cast<int>(first - verdicts.begin()));
}

void CandidatesInspector::preview(std::optional<int> candidate)
{
    if (!candidate)
        Q_EMIT previewEnded();
    else if (const auto& shown = m_trace->candidates[*candidate]; shown.isFeasible)
        Q_EMIT previewRequested({shown.move.notation});
    else
        Q_EMIT previewRequested({});
}

void CandidatesInspector::refresh()
{
    auto lanes = std::make_unique<LanePainter>(*m_trace, m_walk[m_step], m_selected);
    m_lanes = lanes.get();
    m_canvas->setRows(std::move(lanes));
    m_canvas->reveal(m_selected || m_step > 0 ? rowInFocus() : 0);
    m_rules->setText(translated(CandidatesNarrator(*m_trace).ruleNames(m_walk[m_step].rule)));
    showStep(m_step, lastStep());
    setDetailsVisible(true);
    narrate();
}

void CandidatesInspector::showOptionalParts()
{
    SteppedInspector::showOptionalParts();
    m_rules->setVisible(isCalm());
}

void CandidatesInspector::narrate()
{
    const CandidatesNarrator narrator(*m_trace);
    const CandidatesNarrator::Step step = m_walk[m_step];
    std::vector<Narration::Offer> offers;
    if (m_selected) {
        const CandidatesTrace::Candidate& candidate = m_trace->candidates[*m_selected];
        if (candidate.isFeasible)
            offers = offerToPlay(candidate.move.notation);
        narration().setText({}, narrator.fate(*m_selected, step), offers);
        return;
    }
    if (m_trace->rules[step.rule].inPaper) {
        offers.push_back({"inPaper", Text("In the paper's terms"), [this, rule = step.rule] {
                              setDetailsVisible(false);
                              narration().setText({}, CandidatesNarrator(*m_trace).inPaper(rule),
                                                  {{"textbook", Text("In a textbook's terms"),
                                                    [this] { refresh(); }}});
                          }});
    }
    narration().setText(narrator.heading(step), narrator.step(step), offers);
}

SteppedInspector::Pseudocode CandidatesInspector::pseudocode() const
{
    return {CandidatesNarrator::pseudocode(), CandidatesNarrator::pseudocodeLine(m_walk[m_step])};
}

} // namespace glasstable::ui
