#include "app/catalog.h"

#include "ai/bang/agents.h"
#include "ai/capsa/agents.h"
#include "ai/kartu100/agents.h"
#include "ai/tolak/agents.h"
#include "ai/triad/agents.h"
#include "app/external/program_agent.h"

namespace glasstable {

const Catalog& catalog()
{
    static const Catalog games = [] {
        Catalog all{{
            triad::entry(),
            kartu100::entry(),
            capsa::entry(),
            tolak::entry(),
            bang::entry(),
        }};
        for (GameEntry& entry : all.games)
            entry.programType = &programType();
        return all;
    }();
    return games;
}

} // namespace glasstable
