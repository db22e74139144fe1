#include "core/base/seeds.h"

#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <random>

namespace glasstable {
namespace {

// Stored games depend on these numbers.
enum Purpose : std::uint8_t { ForChance = 1, ForSeat = 2, ForDecision = 3, ForDeal = 4 };

struct SipState {
    std::uint64_t v0, v1, v2, v3;

    void mix(int rounds)
    {
        for (int round = 0; round < rounds; ++round) {
            v0 += v1;
            v2 += v3;
            v1 = std::rotl(v1, 13) ^ v0;
            v3 = std::rotl(v3, 16) ^ v2;
            v0 = std::rotl(v0, 32);
            v2 += v1;
            v0 += v3;
            v1 = std::rotl(v1, 17) ^ v2;
            v3 = std::rotl(v3, 21) ^ v0;
            v2 = std::rotl(v2, 32);
        }
    }

    void absorb(std::uint64_t word)
    {
        v3 ^= word;
        mix(2);
        v0 ^= word;
    }
};

} // namespace

std::uint64_t sipHash(std::uint64_t keyLow, std::uint64_t keyHigh, std::uint64_t word)
{
    SipState state{keyLow ^ 0x736f6d6570736575ULL, keyHigh ^ 0x646f72616e646f6dULL,
                   keyLow ^ 0x6c7967656e657261ULL, keyHigh ^ 0x7465646279746573ULL};
    state.absorb(word);
    state.absorb(std::uint64_t{sizeof word} << 56U);
    state.v2 ^= 0xffU;
    state.mix(4);
    return state.v0 ^ state.v1 ^ state.v2 ^ state.v3;
}

Seed chanceSeed(Seed game, int ply)
{
    return sipHash(game, ForChance, ply);
}

Seed seatSeed(Seed game, int seat)
{
    return sipHash(game, ForSeat, seat);
}

Seed decisionSeed(Seed seat, int ply)
{
    return sipHash(seat, ForDecision, ply);
}

Seed dealSeed(Seed arena, std::uint64_t deal)
{
    return sipHash(arena, ForDeal, deal);
}

Seed freshSeed()
{
    std::random_device device;
    const Seed high = device();
    const Seed low = device();
    return (high << 32U) | low;
}

Seed parseSeed(std::string_view text)
{
    if (const auto seed = parseInteger<Seed>(trimmed(text)))
        return *seed;
    throw InputError(Text("A seed is a whole number from 0 to 18446744073709551615, not \"%1\".")
                         .arg(excerpt(text)));
}

} // namespace glasstable
