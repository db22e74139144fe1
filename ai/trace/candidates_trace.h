#pragma once

#include "ai/trace/move_name.h"
#include "core/match/trace.h"

#include <array>
#include <optional>

namespace glasstable {

/// A greedy choice: the candidates, and what each rule made of them until one rule fired.
class CandidatesTrace : public Trace {
public:
    /// The five parts of a greedy algorithm, in the order in which a candidate meets them.
    enum Part : std::uint8_t { Candidates, Selection, Feasibility, Objective, Solution };
    static constexpr int partCount = 5;
    /// In JSON, by the part that was reached, from Selection on.
    static constexpr std::array fateNames{"not_selected", "infeasible", "outscored", "chosen"};
    static Text partTitle(Part part);

    struct Candidate {
        MoveName move;
        /// Into `sets`.
        int set = 0;
        /// What it would do, in a few words: "makes 97". If it is not feasible, why not.
        Text effect;
        /// Whether the game allows it, even if no rule came to ask.
        bool isFeasible = true;
        /// The same move with other copies of its card.
        std::vector<std::string> twins = {};
    };

    struct Verdict {
        /// The part at which the candidate fell out, or Solution.
        Part reached = Selection;
        /// Only from Objective on.
        int score = 0;
    };

    struct Rule {
        Text name;
        /// What it selects: "ordinary cards".
        Text selection;
        /// What it scores: "the number on the card".
        Text objective;
        /// How its source words the five parts, if it has a source.
        std::optional<std::array<Text, partCount>> inPaper = {};
        /// By candidate. Empty for a rule that was never tried.
        std::vector<Verdict> verdicts = {};
    };

    /// What the chooser knows that matters here, in a sentence.
    Text situation;
    /// What makes a candidate feasible: "the total stays from 0 to 100".
    Text feasibility;
    /// What the cards do, for a reader who has only this trace.
    Text legend;
    std::vector<Text> sets;
    std::vector<Candidate> candidates;
    std::vector<Rule> rules;
    int firedRule = 0;
    int chosen = 0;

    std::optional<int> find(std::string_view move) const;
    /// The last rule up to `rule` that selected a candidate; `rule` itself if none did.
    int judgeOf(int candidate, int rule) const;
    /// How many candidates got as far as `part` under a rule.
    int countReaching(int rule, Part part) const;

    std::string_view kind() const override { return "candidates"; }
    std::string bestMove() const override { return candidates[chosen].move.notation; }
    Text whyNot(std::string_view move) const override;
    void addTo(Digest& digest) const override;

protected:
    void writeFacts(Json& object) const override;
};

} // namespace glasstable
