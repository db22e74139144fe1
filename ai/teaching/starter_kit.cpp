#include "ai/teaching/starter_kit.h"

#include "core/base/digest.h"
#include "core/base/strings.h"
#include "generated/starter_files.h"

#include <algorithm>

namespace glasstable {

std::vector<std::pair<std::string_view, std::string_view>> starterKitFiles()
{
    return {starterFiles.begin(), starterFiles.end()};
}

bool isUnchangedKitFile(std::string_view text)
{
    // When an example's code or docstrings change, add its new digest. Keep the old digests,
    // because students still have those files.
    constexpr std::array<std::string_view, 9> digests{
        "13e6f2ac735a6bc7", // my_agent.py
        "47e02869a921e9a8", // my_agent.py
        "4baf894cef540451", // greedy.py
        "6f0cd214f68669fb", // alphabeta.py
        "b2e6d510e2e7cac4", // alphabeta.py
        "56995de4e2efec95", // genetic.py
        "ac9aaf6f9f7ffcb1", // minimax_agent.py
        "e1a657047a7a692a", // alphabeta_agent.py
        "4080ef29a836a6db", // mcts_agent.py
    };
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    std::string code;
    for (const std::string_view line : split(text, '\n'))
        code += line.substr(0, line.find('#'));
    std::erase_if(code, [](unsigned char letter) { return std::isspace(letter) != 0; });
    Digest digest;
    digest.add(code);
    return std::ranges::count(digests, digest.toString()) > 0;
}

} // namespace glasstable
