#include "dice/rounds/starts.hpp"

namespace astragal::rounds {

void Starts::begin(const Pairing& pairing) {
    context_->spend(work_of::a_pairing);
    forces_ = pairing.forces;
    starts_.clear();
    harms_ = {};
}

void Starts::add(const Pile& arrivals) {
    ByRound& chances = start_after(arrivals.id).chances;
    chances[0] = arrivals.at_start;
    std::copy_n(arrivals.chances.begin(), rounds_in_a_run - 1, chances.begin() + 1);
}

/// Adds the start if it is new.
inline Start& Starts::start_after(Id result) {
    for (Start& start : starts_) {
        if (start.result == result) return start;
    }
    return add_start(result);
}

Start& Starts::add_start(Id result) {
    const Packed verdict = referee_->result(result).verdict;
    const auto blows_of = [&](Side side) {
        const Side enemy = opponent(side);
        const Blows& blows =
            (*sides_)[side].strike(forces_[side], (*sides_)[enemy], forces_[enemy], verdict);
        harms_[enemy] = std::max(harms_[enemy], blows.size());
        return &blows;
    };
    const Blows* dealt = blows_of(Side::first);
    return starts_.emplace_back(result, dealt, blows_of(Side::second));
}

void Starts::follow_returns(std::size_t rounds, double least) {
    find_ways();
    sum_ways();
    for (std::size_t round = 1; round < rounds; ++round) {
        for (const auto& [from, to, chance] : returns_) to[round] += chance * from[round - 1];
    }
    std::erase_if(starts_, [&](Start& start) { return drop_below(least, start.chances) == 0; });
}

void Starts::find_ways() {
    const auto for_each_harmless = [&](Side side, auto visit) {
        const Id unhurt = forces_[side];
        for (std::size_t harm = 0; const Hurt hurt : hurts_[side]) {
            if (hurt.force == unhurt) visit(harm);
            ++harm;
        }
    };
    // A way may lead to a new start, in which more harm can be done.
    for (PerSide<std::size_t> tried{}; tried != harms_;) {
        tried = harms_;
        ways_.clear();
        for (const Side side : both_sides)
            hurts_[side] = (*sides_)[side].suffer(forces_[side], harms_[side]);
        for_each_harmless(Side::first, [&](std::size_t taken) {
            for_each_harmless(Side::second, [&](std::size_t dealt) { add_ways(dealt, taken); });
        });
    }
}

void Starts::add_ways(std::size_t dealt, std::size_t taken) {
    context_->spend(work_of::a_rule);
    const auto add_way = [&](Branch& one, Branch& other, Judgment::Next next) {
        if (next.is_over) return;
        (*sides_)[Side::first].regroup(one);
        (*sides_)[Side::second].regroup(other);
        const double back = one.unchanged * other.unchanged;
        if (back == 0) return;
        start_after(next.result);
        ways_.push_back({dealt, taken, next.result, back});
    };
    const Id judgment = referee_->judge(hurts_[Side::first][taken], hurts_[Side::second][dealt]);
    referee_->for_each_conclusion(forces_, judgment, add_way);
}

void Starts::sum_ways() {
    returns_.clear();
    for (Start& to : starts_) {
        const auto leads_there = [&](const Way& way) { return way.to == to.result; };
        const auto first = std::ranges::find_if(ways_, leads_there);
        if (first == ways_.end()) continue;
        for (const Start& from : starts_) {
            const std::span<const double> dealt = *from.dealt;
            const std::span<const double> taken = *from.taken;
            double chance = 0;
            for (const Way& way : std::span(first, ways_.end())) {
                if (leads_there(way) && way.dealt < dealt.size() && way.taken < taken.size())
                    chance += dealt[way.dealt] * taken[way.taken] * way.chance;
            }
            returns_.push_back({from.chances.data(), to.chances.data(), chance});
        }
    }
}

}  // namespace astragal::rounds
