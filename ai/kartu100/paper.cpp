#include "ai/evaluation/findings.h"
#include "ai/kartu100/agents.h"

namespace glasstable::kartu100 {

PaperReport repeatPaper(const GameEntry& entry, const PaperPlan& plan)
{
    const auto wins = [&](Text what, const std::vector<std::string>& seats) {
        return scoreFinding(std::move(what), std::nullopt,
                            Setup::parse(entry, {"preset=paper"}, seats, plan.seed), plan);
    };
    return {{wins(Text("Defensive against random play"), {"defensive", "random"}),
             wins(Text("Aggressive against random play"), {"aggressive", "random"}),
             wins(Text("Defensive against aggressive"), {"defensive", "aggressive"}),
             wins(Text("Defensive against three aggressive"),
                  {"defensive", "aggressive", "aggressive", "aggressive"})},
            {Text("There is nothing to repeat: the paper describes its two strategies, and reports "
                  "no experiment. These are their scores with its optional variants, "
                  "preset=paper.")}};
}

} // namespace glasstable::kartu100
