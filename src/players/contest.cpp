#include "players/contest.hpp"

#include <bit>
#include <cmath>

namespace astragal {
namespace {

/// A plan's record against the one in hand, future by future.
struct Challenger {
    std::size_t plan = 0;
    double gain = 0;
    double squares = 0;

    /// Its total gain, less some of what luck could give.
    [[nodiscard]] double sure_gain() const { return gain - 0.7 * std::sqrt(squares); }
};

}  // namespace

// Successive halving: each round has an equal share of the work, and drops the worse half.
std::size_t best_of(std::span<const Plan> plans, Foresight& foresight, std::int64_t work) {
    constexpr int futures_to_differ_in = 3;
    std::vector<Challenger> field;
    for (std::size_t plan = 1; plan < plans.size(); ++plan) field.push_back({plan});
    const std::int64_t finish = std::max<std::int64_t>(foresight.work_left() - work, 0);
    int futures = 0;
    while (!field.empty()) {
        const auto rounds = static_cast<std::int64_t>(std::bit_width(field.size()));
        const std::int64_t round_end =
            foresight.work_left() - (foresight.work_left() - finish) / rounds;
        do {
            foresight.next_future();
            const double standard = foresight.play(plans.front());
            for (Challenger& each : field) {
                const double gain = foresight.play(plans[each.plan]) - standard;
                each.gain += gain;
                each.squares += gain * gain;
            }
            // One that changes nothing is the plan in hand by another name.
            if (++futures == futures_to_differ_in)
                std::erase_if(field, [](const Challenger& each) { return each.squares == 0; });
        } while (!field.empty() && foresight.work_left() > round_end);
        std::ranges::stable_sort(field, std::greater{}, &Challenger::sure_gain);
        if (field.size() < 2 || foresight.work_left() <= finish) break;
        field.resize(field.size() / 2);
    }
    return !field.empty() && field.front().sure_gain() > 0 ? field.front().plan : 0;
}

}  // namespace astragal
