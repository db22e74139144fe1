#include "ai/evaluation/shard.h"

#include "core/base/input_error.h"
#include "core/base/strings.h"

namespace glasstable {

Shard Shard::parse(std::string_view text, bool hasSeed)
{
    if (text.empty())
        return {};
    const std::vector<std::string_view> parts = split(text, '/');
    const Shard shard{parseInteger<std::int64_t>(parts.front()).value_or(0),
                      parseInteger<std::int64_t>(parts.back()).value_or(0)};
    if (parts.size() != 2 || shard.index < 1 || shard.index > shard.count || shard.count > maxCount)
        throw InputError(
            Text("\"%1\" is not a shard. Write --shard I/N with I from 1 to N, such as 3/8.")
                .arg(excerpt(text)));
    if (!hasSeed)
        throw InputError(Text("--shard needs --seed, so that all shards belong to one run."));
    return shard;
}

void requireAllShards(const std::set<std::int64_t>& seen, std::int64_t count)
{
    if (seen.empty())
        throw InputError(Text("There is no shard to merge."));
    std::vector<std::string> missing;
    for (std::int64_t index = 1; index <= count; ++index) {
        if (!seen.contains(index))
            missing.push_back(std::to_string(index));
    }
    if (!missing.empty())
        throw InputError(Text("Of %1 shards, these are missing: %2")
                             .arg(count)
                             .arg(excerpt(join(missing, ", "))));
}

} // namespace glasstable
