#pragma once

#include <functional>

#include "dice/rounds/packed_rules.hpp"

namespace astragal::rounds {

/// How one outcome is read from the end of a fight. It sees the count of rounds, the verdict or
/// one group, and never two of those, which is what lets the solver forget a group that is gone.
struct Reading {
    enum class Source : std::uint8_t { rounds, verdict, group };

    Source source = Source::rounds;
    GroupPlace place{};
    std::function<int(Packed)> read{};

    static Reading of_rounds() { return {}; }

    /// `read` may give a number, a flag or an enum.
    template <Packable Verdict, class Read>
    static Reading of_verdict(Read read) {
        return {Source::verdict, {}, unpacking<Verdict>(read)};
    }
    template <Packable State, class Read>
    static Reading of_group(GroupPlace place, Read read) {
        return {Source::group, place, unpacking<State>(read)};
    }

    template <class AnyForce, class Verdict>
    [[nodiscard]] int from(const Fought<AnyForce, Verdict>& fought) const {
        if (source == Source::rounds) return fought.rounds;
        return read(source == Source::verdict
                        ? packed(fought.last.verdict)
                        : packed(fought.last.forces[place.side][place.group]));
    }

private:
    template <Packable T, class Read>
    static auto unpacking(Read read) {
        return [read](Packed word) { return static_cast<int>(read(unpacked<T>(word))); };
    }
};

}  // namespace astragal::rounds
