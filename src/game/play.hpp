#pragma once

#include "base/hash.hpp"
#include "game/audience.hpp"
#include "game/command_text.hpp"

// What a rule set supplies for a game to be played: a struct of static functions, which GameOf
// turns into a Game.

namespace astragal {

/// The whole of a game, secrets included.
template <class P>
concept KeepsPosition =
    std::copyable<typename P::Position> &&
    requires(typename P::Position& position, const typename P::Position& now, Side side,
             const typename P::Order& order, std::string_view text, Dice& dice, Log& log) {
        { P::is_umpired } -> std::convertible_to<bool>;
        { P::scenario(now) } -> std::convertible_to<const Scenario&>;
        { P::progress(now) } -> std::same_as<Progress>;
        { P::waits_for(now, side) } -> std::same_as<bool>;
        { P::parse(now, text) } -> std::same_as<typename P::Order>;
        { P::spell(now, order) } -> std::same_as<std::string>;
        P::obey(position, side, order, dice, log);
        requires Described<std::remove_cvref_t<decltype(P::state(now))>>;
        { P::misfit(now, P::state(now)) } -> std::same_as<std::optional<std::string>>;
        { P::in_state(now, P::state(now)) } -> std::same_as<typename P::Position>;
        P::upgrade(position, 1);
        { P::fault(now) } -> std::same_as<std::optional<std::string>>;
    };

/// What each side may know. Its `outlook` must have no way to the other side's secrets.
template <class P>
concept GuardsSecrets = requires(const typename P::Position& now, Side side, Audience audience,
                                 const typename P::Order& order, RandomStream& random) {
    P::outlook(now, side);
    { P::picture(now, audience) } -> std::same_as<Picture>;
    { P::hash_for(now, side) } -> std::same_as<std::uint64_t>;
    { P::secrecy(now, side, order) } -> std::same_as<Secrecy>;
    { P::keeps_secrets(now) } -> std::same_as<bool>;
    { P::guess(now, std::optional(side), random) } -> std::same_as<typename P::Position>;
};

/// Help with a decision, worked out from one side's outlook alone.
template <class P>
concept AdvisesPlayers =
    requires(const typename P::Position& now, Side side, const typename P::Order& order,
             const Tactics& tactics, RandomStream& random, std::span<const UnitId> units) {
        { P::prompt(P::outlook(now, side)) } -> std::same_as<Prompt>;
        { P::choices(P::outlook(now, side)) } -> std::ranges::range;
        { P::forecast(P::outlook(now, side), side, order) } -> std::same_as<std::vector<Forecast>>;
        {
            P::drill(P::outlook(now, side), random, tactics)
        } -> std::convertible_to<typename P::Order>;
        { P::portfolio(P::outlook(now, side)) } -> std::same_as<Portfolio>;
        { P::peril(now) } -> std::same_as<PerSide<double>>;
        { P::tasks(now, units) } -> std::same_as<std::vector<Task>>;
    };

template <class P>
concept Play = KeepsPosition<P> && GuardsSecrets<P> && AdvisesPlayers<P>;

/// The parts of a Play that most rules have alike. A rule set hides any that it has otherwise.
/// `Order` is a std::variant of described commands.
template <class SomePosition, class SomeOrder>
struct UsualPlay {
    using Position = SomePosition;
    using Order = SomeOrder;

    static constexpr bool is_umpired = false;

    static const Scenario& scenario(const Position& now) { return now.setup(); }
    static Progress progress(const Position& now) { return now.progress(); }
    static bool waits_for(const Position& now, Side side) {
        return !now.progress().over && now.deciding() == side;
    }

    static Order parse(const Position& now, std::string_view text) {
        return CommandText<Order>::parse(text, now.setup().names, now.deciding());
    }
    static std::string spell(const Position& now, const Order& order) {
        return CommandText<Order>::spell(order, now.setup().names);
    }

    static decltype(auto) state(const Position& now) { return now.state(); }
    static Position in_state(const Position& now, auto changed) {
        return now.in_state(std::move(changed));
    }
    static void upgrade(Position& /*position*/, int /*version*/) {}

    static bool keeps_secrets(const Position& now) { return now.setup().has_secrets; }
    static std::vector<Task> tasks(const Position& /*now*/, std::span<const UnitId> /*units*/) {
        return {};
    }
};

/// For rules with no secrets, where each side's outlook is the whole position.
template <class Position, class Order>
struct OpenPlay : UsualPlay<Position, Order> {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the game outlasts the call.
    static const Position& outlook(const Position& now, Side /*side*/) { return now; }
    static std::uint64_t hash_for(const Position& now, Side /*side*/) {
        return hash_of(now.state());
    }
    static Secrecy secrecy(const Position& /*now*/, Side /*side*/, const Order& /*order*/) {
        return {};
    }
    static Position guess(const Position& now, std::optional<Side> /*side*/,
                          RandomStream& /*random*/) {
        return now;
    }
};

}  // namespace astragal
