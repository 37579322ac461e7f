#include "dice/rounds/exchange.hpp"

namespace astragal::rounds {

// Starts in which the first side strikes alike are added up first, and then dealt as one.
void Exchange::deal_blows(const Starts& starts) {
    const std::span<const Hurt> firsts = starts.hurts(Side::first);
    const std::span<const Hurt> seconds = starts.hurts(Side::second);
    find_piles(firsts, seconds);
    while (taking_index_.size() < firsts.size()) taking_index_.push_back(&taking_.emplace_back());

    const std::span<const Start> all = starts.all();
    for (auto lead = all.begin(); lead != all.end(); ++lead) {
        if (std::ranges::find(all, lead->dealt, &Start::dealt) != lead) continue;
        const std::span<const double> dealt = *lead->dealt;
        context_->spend(work_of::a_sum * std::ssize(firsts) * std::ssize(dealt));
        for (const Start& start : std::span(lead, all.end())) {
            if (start.dealt == lead->dealt)
                share_out(start.chances, *start.taken, taking_index_.data());
        }
        ByRound* const* row = piles_.data();
        for (ByRound* taking : std::span(taking_index_).first(firsts.size())) {
            share_out(*taking, dealt, row);
            clear(*taking);
            row += seconds.size();
        }
    }
}

void Exchange::find_piles(std::span<const Hurt> firsts, std::span<const Hurt> seconds) {
    grow(piles_, firsts.size() * seconds.size(), *context_);
    referee_->reserve();
    agenda_->reserve(referee_->judgments());
    ByRound** pile = piles_.data();
    for (const Hurt first : firsts) {
        Pairing* const* const pairings = agenda_->row(first.force);
        const Id* const judgments = referee_->row(first);
        for (const Hurt& second : seconds) {
            Pairing* hurt = pairings[second.force];
            Id judgment = judgments[second.blow];
            if (hurt == nullptr) [[unlikely]]
                hurt = &agenda_->at(first.force, second.force);
            Pile* known = hurt->by_judgment[judgment];
            if (known == nullptr) [[unlikely]] {
                if (judgment == Referee::unknown) [[unlikely]] {
                    judgment = referee_->judge(first, second);
                    agenda_->reserve(referee_->judgments());
                }
                known = &agenda_->before_tests(*hurt, judgment);
            }
            *pile++ = &known->chances;
        }
    }
}

}  // namespace astragal::rounds
