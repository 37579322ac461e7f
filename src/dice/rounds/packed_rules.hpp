#pragma once

#include <bit>

#include "dice/rounds/fight.hpp"

// The solver sees every rule set's groups and verdicts as words, so that it is compiled once.

namespace astragal::rounds {

using Packed = std::uint64_t;
using PackedForce = Force<Packed, most_groups>;
using PackedPosition = Position<PackedForce, Packed>;

template <Packable T>
Packed packed(const T& value) {
    Packed word = 0;
    std::memcpy(&word, &value, sizeof(T));
    return word;
}

template <Packable T>
T unpacked(Packed word) {
    std::array<std::byte, sizeof(T)> bytes{};
    std::memcpy(bytes.data(), &word, sizeof(T));
    return std::bit_cast<T>(bytes);
}

/// The chance of each amount of harm, from none up.
using Blows = std::vector<double>;

/// RoundRules, on packed values.
class PackedRules {
public:
    virtual ~PackedRules() = default;

    [[nodiscard]] virtual std::size_t groups(Side side) const = 0;
    virtual PackedPosition open(Dice& dice) const = 0;
    [[nodiscard]] virtual bool is_over(Packed verdict) const = 0;
    [[nodiscard]] virtual PackedForce as_seen(Side side, const PackedForce& force) const = 0;
    /// Equal postures give the very same object, which lasts as long as this does.
    virtual const Blows& blows(Side side, const PackedPosition& position, OddsContext& context) = 0;
    [[nodiscard]] virtual PackedForce suffer(Side side, const PackedForce& force,
                                             int harm) const = 0;
    [[nodiscard]] virtual Packed judge(int dealt, int taken, const PackedForce& first,
                                       const PackedForce& second) const = 0;
    [[nodiscard]] virtual Packed as_felt(Side side, Packed verdict) const = 0;
    virtual Packed test(GroupPlace place, Packed group, Packed verdict, Dice& dice) const = 0;
    [[nodiscard]] virtual Standing standing(Packed group) const = 0;
    [[nodiscard]] virtual Packed conclude(Packed verdict, Standing first,
                                          Standing second) const = 0;
    [[nodiscard]] virtual Packed regroup(GroupPlace place, Packed group) const = 0;
    [[nodiscard]] virtual std::uint16_t wear(Packed group) const = 0;
};

Blows blows_from(const Distribution<int>& harms);

template <RoundRules Rules>
class PackedRulesOf final : public PackedRules {
public:
    explicit PackedRulesOf(Rules rules) : rules_(std::move(rules)) {}

    [[nodiscard]] std::size_t groups(Side side) const override { return rules_.groups(side); }

    PackedPosition open(Dice& dice) const override {
        const auto [verdict, forces] = rules_.open(dice);
        return {packed(verdict), {{pack(forces[Side::first]), pack(forces[Side::second])}}};
    }
    [[nodiscard]] bool is_over(Packed verdict) const override {
        return unpacked<Verdict>(verdict).is_over();
    }
    [[nodiscard]] PackedForce as_seen(Side side, const PackedForce& force) const override {
        return pack(rules_.as_seen(side, unpack(force)));
    }

    const Blows& blows(Side side, const PackedPosition& position, OddsContext& context) override {
        const auto& [verdict, forces] = position;
        const Posture posture =
            rules_.posture(side, {unpacked<Verdict>(verdict),
                                  {{unpack(forces[Side::first]), unpack(forces[Side::second])}}});
        std::unique_ptr<const Blows>& known = blows_[side][posture];
        if (!known) {
            const auto strike = [&](Dice& dice) { return rules_.strike(side, posture, dice); };
            known = std::make_unique<const Blows>(blows_from(solve(context, strike)));
        }
        return *known;
    }

    [[nodiscard]] PackedForce suffer(Side side, const PackedForce& force, int harm) const override {
        return pack(rules_.suffer(side, unpack(force), harm));
    }
    [[nodiscard]] Packed judge(int dealt, int taken, const PackedForce& first,
                               const PackedForce& second) const override {
        return packed(rules_.judge(dealt, taken, unpack(first), unpack(second)));
    }
    [[nodiscard]] Packed as_felt(Side side, Packed verdict) const override {
        return packed(felt_by(rules_, side, unpacked<Verdict>(verdict)));
    }
    Packed test(GroupPlace place, Packed group, Packed verdict, Dice& dice) const override {
        return packed(rules_.test(place, unpacked<State>(group), unpacked<Verdict>(verdict), dice));
    }
    [[nodiscard]] Standing standing(Packed group) const override {
        return rules_.standing(unpacked<State>(group));
    }
    [[nodiscard]] Packed conclude(Packed verdict, Standing first, Standing second) const override {
        return packed(rules_.conclude(unpacked<Verdict>(verdict), first, second));
    }
    [[nodiscard]] Packed regroup(GroupPlace place, Packed group) const override {
        return packed(rules_.regroup(place, unpacked<State>(group)));
    }
    [[nodiscard]] std::uint16_t wear(Packed group) const override {
        return rules_.wear(unpacked<State>(group));
    }

private:
    using State = Rules::State;
    using Verdict = Rules::Verdict;
    using Posture = Rules::Posture;

    static PackedForce pack(const ForceOf<Rules>& force) {
        PackedForce words{.gone = force.gone};
        std::ranges::transform(force.groups, words.groups.begin(), packed<State>);
        return words;
    }
    static ForceOf<Rules> unpack(const PackedForce& words) {
        ForceOf<Rules> force{.gone = words.gone};
        for (std::size_t at = 0; at < force.room; ++at) force[at] = unpacked<State>(words[at]);
        return force;
    }

    Rules rules_;
    PerSide<PlainMap<Posture, std::unique_ptr<const Blows>>> blows_;
};

}  // namespace astragal::rounds
