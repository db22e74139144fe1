#include "core/match/game_info.h"

namespace glasstable {

std::vector<Text> colourNames(int count)
{
    std::vector<Text> names{Text("Blue"),  Text("Red"),    Text("Green"), Text("Pink"),
                            Text("Amber"), Text("Violet"), Text("Olive"), Text("Grey")};
    names.resize(count);
    return names;
}

} // namespace glasstable
