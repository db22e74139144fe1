#pragma once

#include "ai/evaluation/arena_game.h"

namespace glasstable {

/// What the programs of a run printed, in the order of the games. Only the beginning is kept.
class PrintedOutput {
public:
    static constexpr std::size_t maxKiB = 64;

    /// Continues from an earlier `text`.
    explicit PrintedOutput(std::string_view earlier = {});

    /// Adds what a seat printed under a heading, and returns the part that was added to `text`.
    std::string add(const ArenaPlan& plan, std::uint64_t game, const Printout& printout);
    const std::string& text() const { return m_text; }

private:
    std::string m_text;
};

/// Quotes the last few lines that a program printed during a move. Empty if it printed nothing.
Text lastPrintedLines(const Exchange& exchange);

} // namespace glasstable
