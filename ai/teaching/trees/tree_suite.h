#pragma once

#include "ai/any_game/typed_tree.h"
#include "ai/evaluation/audit/audit.h"

// The test trees: small named trees, each of which exposes one classic mistake in a search.
namespace glasstable {

struct TestTree {
    std::string name;
    /// A few words for a list.
    Text title;
    /// The mistake that leads to a wrong move in this tree, and how to fix it.
    Text mistake;
    TypedTree tree;
    /// Some games never need what this tree tests, so failing it is a remark and not a fault.
    bool isOptional = false;
};

/// The most basic mistakes come first. No line of play has more than three moves.
const std::vector<TestTree>& testTrees();

struct TreeVerdict {
    enum class Status : std::uint8_t { Passed, Failed, Remark, Skipped };
    /// The names that JSON uses.
    static constexpr std::array statusNames{"passed", "failed", "remark", "skipped"};

    const TestTree* test = nullptr;
    Status status = Status::Skipped;
    /// Why the tree was not passed.
    Text text = {};
    /// What the agent answered. The move is empty if it gave no answer.
    Decision decision = {};
};

struct TreeSuiteReport {
    /// One for each of the test trees.
    std::vector<TreeVerdict> verdicts = {};
    /// The faults, each with the first tree that showed it.
    AuditReport audit = {};

    int count(TreeVerdict::Status status) const;
    Text summary() const;
    /// The audit's keys, with `passed`, `failed` and `trees`.
    Json toJson() const;
};

/// Describes a test tree and its solution.
Json toJson(const TestTree& test);

/// Asks an agent for its move in each test tree. The trees with chance nodes are skipped unless it
/// asks for outcomes. A program must already be approved. Throws AuditStopped, and InputError if
/// the agent cannot be started.
TreeSuiteReport runTreeSuite(const AgentSpec& agent, const Job& job,
                             const std::function<void(const AuditProgress&)>& onProgress = {});

} // namespace glasstable
