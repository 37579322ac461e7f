#include "dice/rounds/starts.hpp"

namespace astragal::rounds {
namespace {

double chance_of(const Blows& blows, std::size_t harm) {
    return harm < blows.size() ? blows[harm] : 0;
}

}  // namespace

void Starts::begin(const Pairing& pairing) {
    context_->spend(work_of::a_pairing);
    forces_ = pairing.forces;
    starts_.clear();
    harms_ = {};
}

void Starts::add(const Pile& arrivals) {
    ByRound& chances = starts_[place_of(arrivals.id)].chances;
    chances[0] = arrivals.at_start;
    std::copy_n(arrivals.chances.begin(), rounds_in_a_run - 1, chances.begin() + 1);
}

/// It is added if it is new.
std::size_t Starts::place_of(Id result) {
    for (std::size_t at = 0; const Start& start : starts_) {
        if (start.result == result) return at;
        ++at;
    }
    const Packed verdict = referee_->result(result).verdict;
    const auto blows_of = [&](Side side) {
        const Side enemy = opponent(side);
        const Blows& blows =
            (*sides_)[side].strike(forces_[side], (*sides_)[enemy], forces_[enemy], verdict);
        harms_[enemy] = std::max(harms_[enemy], blows.size());
        return &blows;
    };
    const Blows* dealt = blows_of(Side::first);
    clear(starts_.emplace_back(result, dealt, blows_of(Side::second)).chances);
    return starts_.size() - 1;
}

void Starts::follow_returns(std::size_t rounds, double least) {
    while (!find_returns()) {
    }
    returns_.clear();
    for (const double* chance = chances_of_return_.data(); Start & to : starts_) {
        for (const Start& from : starts_) {
            if (*chance > 0) returns_.push_back({from.chances.data(), to.chances.data(), *chance});
            ++chance;
        }
    }
    for (std::size_t round = 1; round < rounds; ++round) {
        for (const auto& [from, to, chance] : returns_) to[round] += chance * from[round - 1];
    }
    for (Start& start : starts_) drop_below(least, start.chances);
    std::erase_if(starts_, [](const Start& start) { return total(start.chances) == 0; });
}

/// False if some lead to new starts, so that it must be done again with those.
bool Starts::find_returns() {
    const std::size_t starts = starts_.size();
    chances_of_return_.assign(starts * starts, 0);
    for (const Side side : both_sides)
        hurts_[side] = (*sides_)[side].suffer(forces_[side], harms_[side]);
    const auto for_each_harmless = [&](Side side, auto visit) {
        const Id unhurt = forces_[side];
        for (std::size_t harm = 0; const Hurt hurt : hurts_[side]) {
            if (hurt.force == unhurt) visit(harm);
            ++harm;
        }
    };
    for_each_harmless(Side::first, [&](std::size_t taken) {
        for_each_harmless(Side::second,
                          [&](std::size_t dealt) { add_returns(dealt, taken, starts); });
    });
    return starts_.size() == starts;
}

void Starts::add_returns(std::size_t dealt, std::size_t taken, std::size_t starts) {
    context_->spend(work_of::a_rule);
    const auto add_return = [&](Branch& one, Branch& other, Judgment::Next next) {
        if (next.is_over) return;
        (*sides_)[Side::first].regroup(one);
        (*sides_)[Side::second].regroup(other);
        const double back = one.unchanged * other.unchanged;
        const std::size_t to = back > 0 ? place_of(next.result) : starts;
        if (to >= starts) return;
        double* sum = &chances_of_return_[to * starts];
        for (const Start& from : std::span(starts_).first(starts))
            *sum++ += back * chance_of(*from.dealt, dealt) * chance_of(*from.taken, taken);
    };
    const Id judgment = referee_->judge(hurts_[Side::first][taken], hurts_[Side::second][dealt]);
    referee_->for_each_conclusion(forces_, judgment, add_return);
}

}  // namespace astragal::rounds
