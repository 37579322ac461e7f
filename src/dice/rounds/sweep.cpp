#include "dice/rounds/sweep.hpp"

namespace astragal::rounds {
namespace {

/// Odds are exact to 1e-9. Even a hundred million such chances stay within that.
constexpr double negligible = 1e-17;
/// A fight may never be sure to end, so after each run a little is given up. Its chance, times the
/// rounds fought so far, is less than this.
constexpr double small_enough = 4e-10;

}  // namespace

Sweep::Sweep(PackedRules& rules, Watched watched, OddsContext& context)
    : rules_(&rules),
      context_(&context),
      sides_{{SideTable(Side::first, rules, watched, context),
              SideTable(Side::second, rules, watched, context)}},
      referee_(rules, sides_, context),
      agenda_(sides_, context),
      starts_(sides_, referee_, context),
      exchange_(agenda_, referee_, context),
      arena_(context) {}

std::vector<FightEnd> Sweep::run(int most_rounds) {
    open();
    const auto limit = static_cast<std::size_t>(most_rounds);
    for (; rounds_done_ < limit && begin_run(); rounds_done_ += rounds_in_a_run) {
        rounds_left_ = limit - rounds_done_;
        while (Pairing* pairing = agenda_.next()) {
            visit(*pairing);
            agenda_.done(*pairing);
        }
        finish_run();
    }
    std::erase_if(ends_, [](const FightEnd& end) { return end.by_rounds.empty(); });
    return std::move(ends_);
}

void Sweep::visit(Pairing& pairing) {
    take_tests(pairing);
    if (pairing.before_blows == nullptr) return;

    starts_.begin(pairing);
    agenda_.empty(pairing.before_blows, [&](const Pile& arrivals) {
        starts_.add(arrivals);
        set_aside(pairing, arrivals);
    });
    starts_.follow_returns(std::min(rounds_in_a_run, rounds_left_), negligible);
    if (starts_.all().empty()) return;
    exchange_.deal_blows(starts_);

    // Some of those blows changed nothing. What comes back from their tests was counted as returns.
    take_tests(pairing);
    agenda_.empty(pairing.before_blows, [&](const Pile& returns) { set_aside(pairing, returns); });
}

void Sweep::open() {
    for (const auto& [position, chance] :
         solve(*context_, [&](Dice& dice) { return rules_->open(dice); })) {
        const bool is_over = rules_->is_over(position.verdict);
        PerSide<Id> forces{};
        Marks marks;
        for (const Side side : both_sides) {
            forces[side] = sides_[side].enter(position.forces[side], is_over, chance);
            marks = marks + sides_[side].marks(forces[side]);
        }
        if (is_over) {
            chances_of_end(referee_.number({position.verdict, marks}), 0)[0] += chance;
        } else {
            leftovers_.push_back({forces, referee_.number({position.verdict}), chance});
        }
    }
}

/// False if too little is left to follow.
bool Sweep::begin_run() {
    const double least = rounds_done_ == 0 ? 0 : small_enough / static_cast<double>(rounds_done_);
    bool has_any = false;
    for (const auto& [forces, result, chance] : leftovers_) {
        if (chance * static_cast<double>(leftovers_.size()) < least) continue;
        Pairing& pairing = agenda_.at(forces[Side::first], forces[Side::second]);
        agenda_.before_blows(pairing, result).at_start += chance;
        has_any = true;
    }
    leftovers_.clear();
    return has_any;
}

/// Keeps what has arrived after the last round of this run, for the next.
void Sweep::set_aside(const Pairing& pairing, const Pile& arrivals) {
    const double chance = arrivals.chances.back();
    if (chance < negligible) return;
    if (leftovers_.size() == leftovers_.capacity())
        context_->keep(leftovers_.size() * sizeof(Leftover));
    leftovers_.push_back({pairing.forces, arrivals.id, chance});
}

void Sweep::finish_run() {
    for (Id result = 0; result < ended_.size(); ++result) {
        ByRound* const chances = ended_[result];
        if (chances == nullptr) continue;
        std::vector<double>& by_rounds = chances_of_end(result, rounds_done_ + rounds_in_a_run);
        std::ranges::copy(*chances, &by_rounds[rounds_done_ + 1]);
        clear(*chances);
    }
}

std::vector<double>& Sweep::chances_of_end(Id result, std::size_t most_rounds) {
    grow(ends_, result + 1, *context_);
    ends_[result].result = referee_.result(result);
    grow(ends_[result].by_rounds, most_rounds + 1, *context_);
    return ends_[result].by_rounds;
}

inline ByRound& Sweep::ended(Id result, Marks marks) {
    if (marks != Marks{}) [[unlikely]]
        result = referee_.number({referee_.result(result).verdict, marks});
    grow(ended_, result + 1, *context_);
    ByRound*& chances = ended_[result];
    if (chances == nullptr) [[unlikely]]
        chances = arena_.blanks<ByRound>(1);
    return *chances;
}

template <bool IsLastRound>
[[gnu::always_inline]] inline void Sweep::take_tests(const Pairing& pairing, Id judgment,
                                                     const ByRound& chances) {
    const double reached = total(chances);
    if (reached <= 0) return;
    std::int64_t shares = 0;
    const auto add_shares = [&](Branch& one, Branch& other, Judgment::Next next) {
        const bool ends = IsLastRound || next.is_over;
        (ends ? one.ended : one.went_on) += reached * other.chance;
        (ends ? other.ended : other.went_on) += reached * one.chance;
        if (ends) {
            share_out(chances, one.chance * other.chance,
                      ended(next.result, one.marks + other.marks));
            return;
        }
        const std::span<const Onward> seconds = sides_[Side::second].regroup(other);
        for (const auto& [first, firsts_chance] : sides_[Side::first].regroup(one)) {
            for (const auto& [second, seconds_chance] : seconds) {
                Pile& arrivals = agenda_.before_blows(agenda_.at(first, second), next.result);
                share_out(chances, firsts_chance * seconds_chance, arrivals.chances);
                ++shares;
            }
        }
    };
    referee_.for_each_conclusion(pairing.forces, judgment, add_shares);
    context_->spend(work_of::a_look_up * (2 + shares));
}

void Sweep::take_tests(Pairing& pairing) {
    // The last round that is allowed ends the fight whatever its verdict, so it is taken apart.
    if (rounds_left_ <= rounds_in_a_run) {
        for (Pile* pile = pairing.before_tests; pile != nullptr; pile = pile->next) {
            ByRound in_last_round{};
            std::swap(in_last_round[rounds_left_ - 1], pile->chances[rounds_left_ - 1]);
            take_tests<true>(pairing, pile->id, in_last_round);
        }
    }
    agenda_.empty(pairing.before_tests, [&](const Pile& pile) {
        pairing.by_judgment[pile.id] = nullptr;
        take_tests<false>(pairing, pile.id, pile.chances);
    });
}

}  // namespace astragal::rounds
