#include "ai/tictactoe/agents.h"

#include "ai/any_game/mcts_agent.h"
#include "ai/any_game/random_agent.h"
#include "ai/any_game/search_agent.h"
#include "ai/tictactoe/encoding.h"
#include "ai/tictactoe/evaluation.h"
#include "ai/tictactoe/features.h"
#include "core/tictactoe/rules.h"

namespace glasstable::tictactoe {

GameEntry entry()
{
    using R = TicTacToeRules;
    // The whole tree is small, so the features are optional, and their weights start at 0.
    const SearchOptions<R> search{
        .defaultDepth = cellCount, .maxDepth = cellCount, .features = evaluationFeatures()};
    return {
        .game = &game(),
        .agents = {randomAgent(), minimaxAgent(search), alphaBetaAgent(search), mctsAgent<R>(1000)},
        .levels = {{Text("Easy"), "random"},
                   {Text("Normal"), "alphabeta:depth=2"},
                   {Text("Hard"), "alphabeta"}},
        .defaultSeats = {std::string(humanSeat), "alphabeta"},
        .learning = &learning(),
        .encoding = makeEncoding};
}

} // namespace glasstable::tictactoe
