#pragma once

#include "ai/evaluation/audit/audit.h"

namespace glasstable {

/// The faults that an audit can name. One that tends to cause others comes before them.
enum class AuditFault : std::uint8_t {
    BadTrace,
    StateKept,
    WrongBoard,
    IllegalMove,
    MissedEnd,
    WrongPlayer,
    WrongDepth,
    StaleTable,
    WrongBounds,
    MissingMove,
    WrongCut,
    MissingNegation,
    WrongProbability,
    WrongAverage,
    WrongValue,
    InconsistentEvaluation,
    WrongSide,
    BoundsNotPassed,
    MissedCut,
    WrongVisits,
    WrongPlayout,
    WrongReward,
    WrongSelection,
    WrongParent,
    WrongChild,
    StaleFitness,
    LostElite,
    TiedBound,
    WrongMove,
};

/// Returns a finding that has the fault's name, title and usual cause.
AuditFinding findingOf(AuditFault fault, Text text);
/// Returns a finding for a program that gave no move that could be played.
AuditFinding findingOf(const AgentFailure& failure);
/// Returns nothing for a finding that was made from an AgentFailure.
std::optional<AuditFault> faultOf(const AuditFinding& finding);
/// Whether an agent with one fault tends to show another, which is then not worth reporting.
bool explains(const AuditFinding& cause, const AuditFinding& effect);

} // namespace glasstable
