#include "dice/rounds/exchange.hpp"

namespace astragal::rounds {
namespace {

std::size_t least_harm(const Blows& blows) {
    std::size_t harm = 0;
    while (blows[harm] == 0) ++harm;
    return harm;
}

}  // namespace

// Starts in which the first side strikes alike are added up, and dealt as one. There are usually
// two such sums, for whether it won the last round, so they are dealt two at a time.
void Exchange::deal_blows(const Starts& starts) {
    dealt_.clear();
    for (const Start& start : starts.all()) {
        if (std::ranges::count(dealt_, start.dealt) == 0) dealt_.push_back(start.dealt);
    }
    if (dealt_.size() % 2 != 0) dealt_.push_back(dealt_.back());

    grow(piles_, starts.hurts(Side::second).size(), *context_);
    for (auto& sums : taking_) grow(sums, starts.hurts(Side::first).size(), *context_);
    referee_->reserve();
    agenda_->reserve(referee_->judgments());
    for (std::size_t at = 0; at < dealt_.size(); at += 2)
        deal_blows(starts, dealt_[at], dealt_[at + 1]);
}

void Exchange::deal_blows(const Starts& starts, const Blows* one, const Blows* other) {
    if (one->size() < other->size()) std::swap(one, other);
    const std::span<const Hurt> firsts = starts.hurts(Side::first);
    std::size_t least_taken = firsts.size();
    for (const Start& start : starts.all()) {
        if (start.dealt != one && start.dealt != other) continue;
        share_out(start.chances, *start.taken, taking_[start.dealt == one ? 0 : 1].data());
        least_taken = std::min(least_taken, least_harm(*start.taken));
    }
    const std::size_t least_dealt = std::min(least_harm(*one), least_harm(*other));
    const Dealing dealing{std::span(*one).subspan(least_dealt),
                          std::span(*other).subspan(least_dealt), piles_.data()};
    const auto seconds = starts.hurts(Side::second).subspan(least_dealt, dealing.parts.size());
    context_->spend(work_of::a_sum * std::ssize(firsts.subspan(least_taken)) * std::ssize(seconds));
    for (std::size_t taken = least_taken; taken < firsts.size(); ++taken) {
        find_piles(firsts[taken], seconds);
        deal_out(taking_[0][taken], taking_[1][taken], dealing);
    }
}

// This is the innermost loop, so it reads the tables by rows, and calls out only for what is new.
inline void Exchange::find_piles(Hurt first, std::span<const Hurt> seconds) {
    Pairing* const* const pairings = agenda_->row(first.force);
    const Id* const judgments = referee_->row(first);
    for (ByRound** to = piles_.data(); const Hurt& second : seconds) {
        Pairing* hurt = pairings[second.force];
        const Id judgment = judgments[second.blow];
        Pile* pile = hurt != nullptr ? hurt->by_judgment[judgment] : nullptr;
        if (pile == nullptr) [[unlikely]] {
            const bool is_known = hurt != nullptr && judgment != Referee::unknown;
            pile = is_known ? &agenda_->before_tests(*hurt, judgment) : &new_pile(first, second);
        }
        *to++ = &pile->chances;
    }
}

Pile& Exchange::new_pile(Hurt first, Hurt second) {
    const Id judgment = referee_->judge(first, second);
    agenda_->reserve(referee_->judgments());
    return agenda_->before_tests(agenda_->at(first.force, second.force), judgment);
}

}  // namespace astragal::rounds
