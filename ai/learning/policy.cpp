#include "ai/learning/policy.h"

#include "ai/learning/parameters.h"
#include "core/base/file_format.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <limits>

namespace glasstable {
namespace {

constexpr std::string_view policyFormat = "glasstable-policy";
constexpr int policyVersion = 1;

ActionValues readEntries(const JsonField& list)
{
    constexpr std::size_t maxEntries = 250'000;
    constexpr double maxValue = 1e6;
    if (list.isList() && list.json().size() > maxEntries)
        list.refuse(Text("A policy may hold at most %1 values.").arg(maxEntries));
    ActionValues values;
    for (const JsonField& item : list.items()) {
        const std::vector<JsonField> parts = item.items(3);
        const ActionValue entry{parts[1].toNumber(),
                                parts[2].toInteger(0, std::numeric_limits<std::int64_t>::max())};
        parts[1].blame([&] { checkRange(Text("A Q-value"), entry.value, -maxValue, maxValue); });
        if (!values.emplace(parts[0].toString(), entry).second)
            item.refuse(
                Text("The features \"%1\" are given twice.").arg(excerpt(parts[0].toString())));
    }
    return values;
}

} // namespace

std::vector<const ActionValues::value_type*> sortedEntries(const ActionValues& values)
{
    std::vector<const ActionValues::value_type*> entries;
    entries.reserve(values.size());
    for (const auto& entry : values)
        entries.push_back(&entry);
    std::ranges::sort(entries, {}, &ActionValues::value_type::first);
    return entries;
}

Policy Policy::fromFile(std::string_view text, const std::string& fileName, const GameEntry& entry)
{
    const GameInfo& info = entry.info();
    return openFormat(text, fileName, policyFormat, policyVersion).read([&](const JsonField& root) {
        root.allowOnly({"format", "version", "game", "rules", "players", "training", "values"});
        if (const std::string id = root["game"].toString(); !isSameWord(id, info.id))
            root["game"].refuse(Text("This policy is for the game \"%1\", so it cannot play %2.")
                                    .arg(excerpt(id))
                                    .arg(info.title));
        Policy policy{info.id, info.defaultRules(),
                      static_cast<int>(root["players"].toInteger(info.minSeats, info.maxSeats))};
        if (const auto stored = root.find("rules"))
            policy.rules.read(*stored);
        policy.values = readEntries(root["values"]);
        return policy;
    });
}

std::string Policy::toFile() const
{
    Json head{{"format", policyFormat},
              {"version", policyVersion},
              {"game", game},
              {"rules", rules.toJson()},
              {"players", players}};
    if (training) {
        head["training"] = {{"opponent", training->opponent},
                            {"games", training->games},
                            {"seed", std::to_string(training->seed)},
                            {"learning_rate", training->parameters.learningRate},
                            {"decay", training->parameters.decays},
                            {"discount", training->parameters.discount},
                            {"epsilon", training->parameters.epsilon}};
    }
    // Each key and each value has its own line, so that files can be searched and compared.
    std::string text = "{\n";
    for (const auto& member : head.items()) {
        text += "  \"" + member.key() + "\": "
                + member.value().dump(-1, ' ', false, Json::error_handler_t::replace) + ",\n";
    }
    std::vector<std::string> lines;
    lines.reserve(values.size());
    for (const auto* entry : sortedEntries(values)) {
        lines.push_back(
            "    "
            + Json::array({entry->first, entry->second.value, entry->second.updates}).dump());
    }
    return text + "  \"values\": [\n" + join(lines, ",\n") + "\n  ]\n}\n";
}

std::string Policy::digest() const
{
    Digest digest;
    for (const auto* entry : sortedEntries(values)) {
        digest.add(entry->first);
        digest.add(std::bit_cast<std::int64_t>(entry->second.value));
    }
    return digest.toString();
}

void Policy::checkFits(const Options& gameRules, int seatCount) const
{
    const auto refuse = [](const Text& mismatch) {
        throw InputError(Text::sentences(
            {mismatch, Text("Change the game to match, or train a policy for this one.")}));
    };
    if (seatCount != players)
        refuse(Text("This policy was trained with %1 players, but this game has %2.")
                   .arg(players)
                   .arg(seatCount));
    for (const OptionSpec& spec : rules.specs()) {
        if (!spec.isSecret && rules.value(spec.name) != gameRules.value(spec.name))
            refuse(Text("This policy was trained with the rule %1=%2, but this game has %1=%3.")
                       .arg(spec.name)
                       .arg(excerpt(toString(rules.value(spec.name))))
                       .arg(excerpt(toString(gameRules.value(spec.name)))));
    }
}

} // namespace glasstable
