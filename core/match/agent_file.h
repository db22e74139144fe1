#pragma once

#include "core/match/agent.h"

namespace glasstable {

/// The file from which an agent plays, such as a learned policy. It is written "file=PATH", and a
/// stored game adds ",digest=DIGEST", so that a file that has changed is never taken for the one
/// that played.
struct AgentFile {
    /// What the file holds. It is shared by every copy of the agent, on any thread.
    class Contents {
    public:
        virtual ~Contents() = default;

        virtual std::unique_ptr<Agent> create() const = 0;
        /// Throws InputError if the file is known to be for other rules or another number of seats.
        virtual void checkFits(const Options& rules, int seatCount) const = 0;
    };

    std::string path;
    /// Empty until the file has been read.
    std::string digest = {};
    std::shared_ptr<const Contents> contents = {};

    /// Reads the part of an agent's name after the colon. The path is empty if none is named.
    static AgentFile parse(std::string_view arguments);
    std::string toString() const { return "file=" + path + ",digest=" + digest; }

    bool operator==(const AgentFile& other) const
    {
        return path == other.path && digest == other.digest;
    }
};

} // namespace glasstable
