#pragma once

#include "ai/encoding/vector_writer.h"
#include "core/match/rules.h"

#include <memory>
#include <type_traits>

// Makes an Encoding from a game's encoder: an object that works with the game's own types, and has
// these members. It is constructed from the game's Config if it needs one.
//
//   GameRules                             the game's rules
//   observe(out, view, seat)              writes the observation to a VectorWriter
//   actionsMeaning                        what the ids stand for
//   actionCount()
//   actionOf(view, seat, move)            or actionOf(move), if the move alone decides its id
//   describeMove(out, view, seat, move)   writes the move's features
//
// Which fields are written, and their sizes, may depend only on the rules and the number of seats.
namespace glasstable {

template <class Encoder>
class EncodingAdapter final : public Encoding {
public:
    using R = typename Encoder::GameRules;
    using View = typename R::View;

    explicit EncodingAdapter(const typename R::Config& config) : m_encoder(encoderFor(config))
    {
        // Every position has the same fields, so any deal will do for recording them.
        Chance chance(Seed{0});
        typename R::State state = R::start(config, chance);
        while (!R::actor(state))
            state = R::start(config, chance);
        const Seat seat = R::actor(state).value();
        const View view = R::view(state, Observers::of(seat));
        typename R::MoveList moves;
        R::legal(state, moves);

        VectorWriter observation(m_observationLayout);
        m_encoder.observe(observation, view, seat);
        VectorWriter features(m_featureLayout);
        m_encoder.describeMove(features, view, seat, moves[0]);
    }

    const Layout& observationLayout() const override { return m_observationLayout; }
    void observe(const AnyView& view, Seat seat, std::span<float> numbers) const override
    {
        VectorWriter out(numbers);
        m_encoder.observe(out, view.as<View>(), seat);
    }

    int actionCount() const override { return m_encoder.actionCount(); }
    int actionOf(const AnyView& view, Seat seat, std::string_view move) const override
    {
        // Getting the typed view costs more than looking up an id, so it is skipped if possible.
        if constexpr (requires { m_encoder.actionOf(R::parse(move)); })
            return m_encoder.actionOf(R::parse(move));
        else
            return m_encoder.actionOf(view.as<View>(), seat, R::parse(move));
    }
    std::string actionsMeaning() const override { return Encoder::actionsMeaning; }

    const Layout& featureLayout() const override { return m_featureLayout; }
    void describeMove(const AnyView& view, Seat seat, std::string_view move,
                      std::span<float> numbers) const override
    {
        VectorWriter out(numbers);
        m_encoder.describeMove(out, view.as<View>(), seat, R::parse(move));
    }

private:
    static Encoder encoderFor(const typename R::Config& config)
    {
        if constexpr (std::is_default_constructible_v<Encoder>)
            return {};
        else
            return Encoder(config);
    }

    Encoder m_encoder;
    Layout m_observationLayout;
    Layout m_featureLayout;
};

template <class Encoder>
std::unique_ptr<const Encoding> encodingOf(const Options& rules, int seatCount)
{
    return std::make_unique<EncodingAdapter<Encoder>>(
        Encoder::GameRules::configure(rules, seatCount));
}

} // namespace glasstable
