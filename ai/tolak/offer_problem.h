#pragma once

#include "ai/trace/tree/tree_trace.h"
#include "core/tolak/state.h"

namespace glasstable::tolak {

/// What a contestant wants the highest expected value of.
struct Utility {
    /// In the order of the parameter's choices.
    enum class Kind : std::uint8_t { Win, Amount, RiskAverse };

    Kind kind = Kind::Win;
    /// The relative risk aversion r, from 0 to below 1. An amount x has the utility x^(1 - r).
    double riskAversion = 0;
};

/// The answer to an offer, as a ChanceProblem. The contestant is MAX. Chance opens the boxes, draws
/// the banker's n, and decides what the held box contains.
///
/// The boxes' numbers, and the order in which a round's boxes are opened, change nothing. A
/// position therefore holds only the set of amounts that are left, and a whole round is one
/// outcome.
class OfferProblem {
public:
    /// With 8 boxes the whole tree has about 150,000 nodes, and each earlier round multiplies that
    /// by about 1,000.
    static constexpr int maxBoxesSearched = 8;

    /// One bit for each amount that is closed at the root, lowest first.
    using Amounts = std::uint32_t;

    struct Position {
        /// What happens next.
        enum class Stage : std::uint8_t { Answer, Open, Offer, Reveal, Over };

        Stage stage = Stage::Answer;
        Amounts closed = 0;
        Money offer = 0;
        bool hasAccepted = false;
    };

    struct Move {
        enum class Kind : std::uint8_t { Accept, Reject, Open, Offer, Reveal };

        Kind kind = Kind::Accept;
        /// For Open and Reveal, the amounts that are ruled out, and those that remain.
        Amounts gone = 0;
        Amounts left = 0;
        /// For Offer, the banker's n and the amount.
        int n = 0;
        Money offer = 0;

        auto operator<=>(const Move&) const = default;
    };

    /// `view` must have an offer to answer.
    OfferProblem(const View& view, Utility utility, const Job& job);

    Position root() const;
    /// The depth to search to. It is 1 if too many boxes are closed to reach the end of the game.
    int depth() const;

    static bool isOver(const Position& position) { return position.stage == Position::Stage::Over; }
    static Mover moverAt(const Position& position);
    std::vector<Move> moves(const Position& position) const;
    static double probability(const Position& position, const Move& outcome);
    Position after(Position position, const Move& move) const;
    double evaluate(const Position& position) const;

    // offer_words.cpp
    MoveName name(const Move& move) const;
    void describe(const Position& root, TreeTrace& tree) const;
    Text reason(const TreeTrace& tree) const;

private:
    bool reachesEnd() const
    {
        return m_view.isLastOffer() || std::ssize(m_closed) <= maxBoxesSearched;
    }
    Money offer() const { return m_view.offers.back().amount; }
    Values valuesOf(Amounts amounts) const;
    double utilityOf(Money money) const;

    Text valueMeaning() const;
    Text estimateInWords() const;

    View m_view;
    Values m_closed;
    Utility m_utility;
    /// A utility counts money in rupiah, thousands or millions, so that it fits in a tree's node.
    /// This is that unit, in rupiah.
    double m_unit = 1;
    /// The chance of winning after a rejection, if the search cannot reach the end of the game.
    double m_chanceOnRejecting = 0;
};

} // namespace glasstable::tolak
