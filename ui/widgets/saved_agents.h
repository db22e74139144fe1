#pragma once

#include "core/match/saved_agent.h"

#include <QObject>

namespace glasstable::ui {

/// How the window reaches the user's saved agents and their folders. The program around it supplies
/// this, as it does the Host. Every function throws InputError.
class AgentStore {
public:
    virtual ~AgentStore() = default;

    virtual std::vector<SavedAgent> load() const = 0;
    virtual void store(const std::vector<SavedAgent>& agents) const = 0;
    /// The program that the agent runs. It is not yet approved.
    virtual AgentSpec programOf(const SavedAgent& agent) const = 0;
    /// A short digest of the program's source files.
    virtual std::string versionOf(const Program& program) const = 0;
};

/// The saved agents, for every page and chooser. The programs that it returns are approved, because
/// the user typed their commands.
class SavedAgents : public QObject {
    Q_OBJECT

public:
    /// The program calls this once, before it makes any widget. Both must outlive them all.
    static void setUp(const AgentStore& store, const Catalog& catalog);
    static SavedAgents& instance();

    const Catalog& catalog() const { return *m_catalog; }
    /// The programs that play this game. If the store is damaged there are none, and the page Your
    /// agents says why.
    std::vector<AgentSpec> programsFor(const GameEntry& entry) const;

    // These throw InputError.
    std::vector<SavedAgent> all() const { return m_store->load(); }
    SavedAgent named(const std::string& name) const;
    AgentSpec programOf(const SavedAgent& agent) const;
    /// The program that is now saved under the name of `old`. Parameters that `old` changed from
    /// their defaults keep their values.
    AgentSpec currentFormOf(const AgentSpec& old) const;
    std::string versionOf(const AgentSpec& program) const;
    /// Replaces the agent named `oldName`, or adds one if there is none.
    void save(const SavedAgent& agent, const std::string& oldName = {});
    /// Forgets an agent, and leaves its files alone.
    void remove(const std::string& name);

Q_SIGNALS:
    void changed();

private:
    const AgentStore* m_store = nullptr;
    const Catalog* m_catalog = nullptr;
};

} // namespace glasstable::ui
