#include "dice/rounds/sweep.hpp"

namespace astragal::rounds {
namespace {

// Odds are exact to 1e-9. Even a hundred million negligible chances stay within that.
constexpr double negligible = 1e-17;
/// The most that is given up after a run of rounds, since a fight may never be sure to end.
constexpr double small_enough = 1e-12;

double chance_of(std::span<const std::pair<ForceId, double>> forces, ForceId wanted) {
    const auto found = std::ranges::find(forces, wanted, &std::pair<ForceId, double>::first);
    return found == forces.end() ? 0 : found->second;
}

}  // namespace

Sweep::Sweep(PackedRules& rules, Watched watched, OddsContext& context)
    : rules_(&rules),
      context_(&context),
      sides_{{SideTable(Side::first, rules, watched, context),
              SideTable(Side::second, rules, watched, context)}},
      agenda_(rules, sides_, context) {}

Distribution<FightEnd> Sweep::run(int most_rounds) {
    open();
    for (; rounds_done_ < most_rounds && begin_run(); rounds_done_ += ByRound::rounds) {
        rounds_left_ = static_cast<std::size_t>(most_rounds - rounds_done_);
        while (Pairing* pairing = agenda_.next()) {
            visit(*pairing);
            agenda_.done(*pairing);
        }
        finish_run();
    }
    return std::move(ends_);
}

void Sweep::visit(Pairing& pairing) {
    take_tests(pairing);
    if (pairing.arrivals.empty()) return;
    take_starts(pairing);
    follow_returns(pairing);
    exchange_blows(pairing);
    // Some of those blows changed nothing. What comes back from their tests was counted as returns.
    take_tests(pairing);
    set_aside_leftovers(pairing);
}

// ---- Runs of rounds

void Sweep::open() {
    for (const auto& [position, chance] :
         solve(*context_, [&](Dice& dice) { return rules_->open(dice); })) {
        const bool is_over = rules_->is_over(position.verdict);
        PerSide<ForceId> forces{};
        Marks marks;
        for (const Side side : both_sides) {
            forces[side] = sides_[side].enter(position.forces[side], is_over, chance);
            marks = marks + sides_[side].marks(forces[side]);
        }
        if (is_over) {
            ends_.push_back({{position.verdict, marks, 0}, chance});
        } else {
            leftovers_.push_back({forces, position.verdict, chance});
        }
    }
}

/// False if too little is left to follow.
bool Sweep::begin_run() {
    bool has_any = false;
    for (const auto& [forces, verdict, chance] : leftovers_) {
        if (rounds_done_ > 0 && chance * static_cast<double>(leftovers_.size()) < small_enough)
            continue;
        agenda_.at(forces[Side::first], forces[Side::second]).arrival(verdict).at_start += chance;
        has_any = true;
    }
    leftovers_.clear();
    return has_any;
}

void Sweep::set_aside_leftovers(Pairing& pairing) {
    for (const Pairing::Arrival& arrival : pairing.arrivals) {
        const double chance = arrival.after[ByRound::rounds - 1];
        if (chance < negligible) continue;
        if (leftovers_.size() == leftovers_.capacity())
            context_->keep(2 * leftovers_.size() * sizeof(Leftover));
        leftovers_.push_back({pairing.forces, arrival.verdict, chance});
    }
    pairing.arrivals.clear();
}

void Sweep::finish_run() {
    for (auto& [key, chances] : ended_) {
        for (std::size_t round = 0; round < ByRound::rounds; ++round) {
            const int rounds = rounds_done_ + static_cast<int>(round) + 1;
            if (chances[round] > 0)
                ends_.push_back({{key.verdict, key.marks, rounds}, chances[round]});
        }
        context_->keep(2 * ByRound::rounds * sizeof(ends_.back()));
        chances = {};
    }
}

// ---- Tests

void Sweep::take_tests(Pairing& pairing) {
    for (std::size_t number = 0; number < pairing.before_tests.size(); ++number) {
        ByRound& chances = pairing.before_tests[number];
        const Packed verdict = (*pairing.verdicts)[number];
        if (rounds_left_ <= ByRound::rounds) {
            ByRound in_last_round;
            std::swap(in_last_round[rounds_left_ - 1], chances[rounds_left_ - 1]);
            conclude(pairing, verdict, in_last_round, true);
        }
        conclude(pairing, verdict, chances, false);
    }
    pairing.before_tests.clear();
}

void Sweep::conclude(const Pairing& pairing, Packed verdict, const ByRound& chances, bool is_last) {
    const double total = chances.total();
    if (total == 0) return;
    SideTable& firsts = sides_[Side::first];
    SideTable& seconds = sides_[Side::second];
    SideTable::Tests& of_first = firsts.tests(pairing.forces[Side::first], verdict);
    SideTable::Tests& of_second = seconds.tests(pairing.forces[Side::second], verdict);
    context_->spend(work_of::a_look_up *
                    (1 + std::ssize(of_first.branches) * std::ssize(of_second.branches)));
    for (SideTable::Branch& first : of_first.branches) {
        for (SideTable::Branch& second : of_second.branches) {
            const auto [next, is_over] = rules_->conclude(verdict, first.standing, second.standing);
            if (is_over || is_last) {
                first.ended += total * second.chance;
                second.ended += total * first.chance;
                ended(next, first.marks + second.marks).add(first.chance * second.chance, chances);
            } else {
                first.went_on += total * second.chance;
                second.went_on += total * first.chance;
                go_on(firsts.onward(of_first, first), seconds.onward(of_second, second), next,
                      chances);
            }
        }
    }
}

void Sweep::go_on(std::span<const std::pair<ForceId, double>> firsts,
                  std::span<const std::pair<ForceId, double>> seconds, Packed verdict,
                  const ByRound& chances) {
    context_->spend(work_of::a_sum * std::ssize(firsts) * std::ssize(seconds));
    for (const auto& [first, first_chance] : firsts) {
        for (const auto& [second, second_chance] : seconds)
            agenda_.at(first, second)
                .arrival(verdict)
                .after.add(first_chance * second_chance, chances);
    }
}

ByRound& Sweep::ended(Packed verdict, Marks marks) {
    const EndKey key{verdict, marks};
    const auto [known, is_new] = ended_index_.try_emplace(key, ended_.size());
    if (is_new) ended_.emplace_back(key, ByRound{});
    return ended_[known->second].second;
}

// ---- Rounds that change neither force

void Sweep::take_starts(Pairing& pairing) {
    starts_.clear();
    for (const Pairing::Arrival& arrival : pairing.arrivals) {
        ByRound& chances = starts_[start_after(pairing, arrival.verdict)].chances;
        chances[0] = arrival.at_start;
        for (std::size_t round = 1; round < ByRound::rounds; ++round)
            chances[round] = arrival.after[round - 1];
    }
    set_aside_leftovers(pairing);
}

/// Its place in `starts_`, to which it is added if it is new.
std::size_t Sweep::start_after(const Pairing& pairing, Packed verdict) {
    const auto known = std::ranges::find(starts_, verdict, &Start::verdict);
    if (known != starts_.end()) return static_cast<std::size_t>(known - starts_.begin());
    Start& start = starts_.emplace_back(Start{verdict, {}});
    for (const Side side : both_sides) {
        start.blows[side] = &sides_[side].blows(pairing.forces[side], sides_[opponent(side)],
                                                pairing.forces[opponent(side)], verdict);
    }
    return starts_.size() - 1;
}

void Sweep::find_returns(const Pairing& pairing, std::size_t from) {
    const auto [first, second] = static_cast<std::array<ForceId, 2>>(pairing.forces);
    const Blows& dealt = *starts_[from].blows[Side::first];
    const Blows& taken = *starts_[from].blows[Side::second];
    const std::span<const ForceId> firsts = sides_[Side::first].after_harm(first, taken.size());
    const std::span<const ForceId> seconds = sides_[Side::second].after_harm(second, dealt.size());
    harmless_.clear();
    for (std::size_t y = 0; y < taken.size(); ++y) {
        for (std::size_t x = 0; firsts[y] == first && x < dealt.size(); ++x) {
            if (seconds[x] != second) continue;
            const std::size_t number = pairing.verdicts->number(x, y, *context_);
            if (number >= harmless_.size()) harmless_.resize(number + 1);
            harmless_[number] += dealt[x] * taken[y];
        }
    }
    for (std::size_t number = 0; number < harmless_.size(); ++number) {
        if (harmless_[number] > 0)
            add_returns(pairing, from, (*pairing.verdicts)[number], harmless_[number]);
    }
}

void Sweep::add_returns(const Pairing& pairing, std::size_t from, Packed verdict, double chance) {
    const auto [first, second] = static_cast<std::array<ForceId, 2>>(pairing.forces);
    SideTable& firsts = sides_[Side::first];
    SideTable& seconds = sides_[Side::second];
    SideTable::Tests& of_first = firsts.tests(first, verdict);
    SideTable::Tests& of_second = seconds.tests(second, verdict);
    context_->spend(work_of::a_look_up *
                    (1 + std::ssize(of_first.branches) * std::ssize(of_second.branches)));
    for (SideTable::Branch& one : of_first.branches) {
        for (SideTable::Branch& other : of_second.branches) {
            const auto [next, is_over] = rules_->conclude(verdict, one.standing, other.standing);
            if (is_over) continue;
            const double back = chance * chance_of(firsts.onward(of_first, one), first) *
                                chance_of(seconds.onward(of_second, other), second);
            if (back == 0) continue;
            const std::size_t to = start_after(pairing, next);
            const auto is_same = [&](const Return& it) { return it.from == from && it.to == to; };
            auto same = std::ranges::find_if(returns_, is_same);
            if (same == returns_.end()) same = returns_.insert(same, {from, to, 0});
            same->chance += back;
        }
    }
}

void Sweep::follow_returns(const Pairing& pairing) {
    returns_.clear();
    // This may add more starts.
    for (std::size_t from = 0; from < starts_.size(); ++from) find_returns(pairing, from);
    for (std::size_t round = 1; round < std::min(ByRound::rounds, rounds_left_); ++round) {
        for (const auto& [from, to, chance] : returns_)
            starts_[to].chances[round] += chance * starts_[from].chances[round - 1];
    }
    for (Start& start : starts_) start.chances.drop_below(negligible);
    std::erase_if(starts_, [](const Start& start) { return start.chances.total() == 0; });
    context_->spend(work_of::a_pairing);
}

// ---- Blows

// Starts in which the second side strikes alike are added up first, to save a pass over the rest.
void Sweep::exchange_blows(const Pairing& pairing) {
    while (!starts_.empty()) {
        const Blows& taken = *starts_.front().blows[Side::second];
        const auto is_alike = [&](const Start& it) { return it.blows[Side::second] == &taken; };
        dealt_.clear();
        for (const Start& start : starts_) {
            if (!is_alike(start)) continue;
            const Blows& dealt = *start.blows[Side::first];
            dealt_.resize(std::max(dealt_.size(), dealt.size()));
            for (std::size_t x = 0; x < dealt.size(); ++x) dealt_[x].add(dealt[x], start.chances);
        }
        exchange_blows(pairing, taken, dealt_);
        std::erase_if(starts_, is_alike);
    }
}

void Sweep::exchange_blows(const Pairing& pairing, const Blows& taken,
                           std::span<const ByRound> dealt) {
    context_->spend(work_of::a_sum * std::ssize(taken) * std::ssize(dealt));
    const std::span<const ForceId> firsts =
        sides_[Side::first].after_harm(pairing.forces[Side::first], taken.size());
    const std::span<const ForceId> seconds =
        sides_[Side::second].after_harm(pairing.forces[Side::second], dealt.size());
    for (std::size_t y = 0; y < taken.size(); ++y) {
        const double chance = taken[y];
        const std::span<Pairing* const> row = agenda_.row(firsts[y]);
        for (std::size_t x = 0; x < dealt.size(); ++x) {
            Pairing* known = row[seconds[x]];
            Pairing& hurt = known != nullptr ? *known : agenda_.add(firsts[y], seconds[x]);
            const std::size_t number = hurt.verdicts->number(x, y, *context_);
            if (number >= hurt.before_tests.size()) [[unlikely]]
                agenda_.make_room(hurt);
            hurt.before_tests[number].add(chance, dealt[x]);
        }
    }
}

}  // namespace astragal::rounds
