#include "ai/trace/difference.h"

#include "core/base/json_field.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable {
namespace {

std::optional<Difference> inJson(const Json& own, const Json& expected, const std::string& path,
                                 std::string_view stepsKey)
{
    if (own == expected)
        return std::nullopt;
    std::optional<Difference> inner;
    if (own.is_array() && expected.is_array()) {
        for (std::size_t at = 0; !inner && at < std::min(own.size(), expected.size()); ++at) {
            inner = inJson(own[at], expected[at], pathOfItem(path, at), stepsKey);
            if (inner && path == stepsKey)
                inner->places[0].step = inner->places[1].step = static_cast<int>(at);
        }
    }
    if (own.is_object() && expected.is_object()) {
        for (const auto& member : own.items()) {
            const bool isFact =
                member.key() != "title" && member.key() != "position" && member.key() != "imagined";
            if (!inner && isFact)
                inner = inJson(member.value(), expected.value(member.key(), Json()),
                               pathOfKey(path, member.key()), stepsKey);
        }
        return inner;
    }
    return inner.value_or(Difference{
        .explanation =
            Text("The traces first differ at %1: the agent has %2, and the reference has %3.")
                .arg(path)
                .arg(excerpt(own.dump()))
                .arg(excerpt(expected.dump()))});
}

} // namespace

std::string Difference::name() const
{
    constexpr std::array names{"other",      "missed-cut", "wrong-cut",
                               "depth",      "swapped",    "bounds-not-passed",
                               "evaluation", "move-order", "wrong-value"};
    return names.at(static_cast<std::size_t>(fault));
}

Text Difference::title() const
{
    return std::array{Text("The first difference"),      Text("Only the reference cuts"),
                      Text("Only the agent cuts"),       Text("The search depth differs"),
                      Text("The side to move differs"),  Text("The bounds differ"),
                      Text("The evaluation differs"),    Text("The moves or their order differ"),
                      Text("The returned value differs")}
        .at(static_cast<std::size_t>(fault));
}

Difference differenceAtMove(const MoveName& move, const Trace& trace, const Trace& reference)
{
    Difference found;
    found.explanation =
        Text::lines({Text("The traces first differ on the move %1.").arg(move.phrase),
                     Text("The agent: %1").arg(trace.whyNot(move.notation)),
                     Text("The reference: %1").arg(reference.whyNot(move.notation))});
    found.places[0].move = found.places[1].move = move.notation;
    return found;
}

std::optional<Difference> differenceInJson(const Trace& trace, const Trace& reference,
                                           std::string_view stepsKey)
{
    return inJson(trace.toJson(), reference.toJson(), {}, stepsKey);
}

} // namespace glasstable
