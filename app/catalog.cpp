#include "app/catalog.h"

#include "ai/bang/agents.h"
#include "ai/capsa/agents.h"
#include "ai/kartu100/agents.h"
#include "ai/tolak/agents.h"
#include "ai/triad/agents.h"

namespace glasstable {

const Catalog& catalog()
{
    static const Catalog games{{
        triad::entry(),
        kartu100::entry(),
        capsa::entry(),
        tolak::entry(),
        bang::entry(),
    }};
    return games;
}

} // namespace glasstable
