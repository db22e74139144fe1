#include "ai/catalog/catalog.h"

#include "ai/bang/agents.h"
#include "ai/capsa/agents.h"
#include "ai/kartu100/agents.h"
#include "ai/learning/learned_agent.h"
#include "ai/tictactoe/agents.h"
#include "ai/tolak/agents.h"
#include "ai/triad/agents.h"

namespace glasstable {

Catalog makeCatalog(const HostServices& host)
{
    Catalog all{{
        triad::entry(),
        kartu100::entry(),
        capsa::entry(),
        tolak::entry(),
        bang::entry(),
        tictactoe::entry(),
    }};
    for (GameEntry& entry : all.games) {
        entry.host = host;
        entry.learnedType = &learnedAgentType();
    }
    return all;
}

} // namespace glasstable
