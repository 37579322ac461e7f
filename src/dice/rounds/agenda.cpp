#include "dice/rounds/agenda.hpp"

namespace astragal::rounds {

void Verdicts::judge(std::size_t dealt, std::size_t taken, OddsContext& context) {
    if ((dealt | taken) >= width_) {
        constexpr std::size_t least_width = 16;
        width_ = std::max(least_width, std::bit_ceil((dealt | taken) + 1));
        context.keep(width_ * width_ * sizeof(unknown));
        numbers_.assign(width_ * width_, unknown);
    }
    context.spend(work_of::a_look_up);
    const Packed verdict =
        rules_->judge(static_cast<int>(dealt), static_cast<int>(taken), first_, second_);
    auto same = std::ranges::find(verdicts_, verdict);
    if (same == verdicts_.end()) same = verdicts_.insert(same, verdict);
    numbers_[taken * width_ + dealt] = static_cast<std::uint32_t>(same - verdicts_.begin());
}

void Agenda::widen(ForceId first) {
    if (first >= rows_.size()) rows_.resize((*sides_)[Side::first].size());
    std::vector<Pairing*>& row = rows_[first];
    const std::size_t before = row.capacity();
    row.resize((*sides_)[Side::second].size());
    context_->keep((row.capacity() - before) * sizeof(void*));
}

Verdicts& Agenda::verdicts_for(ForceId first, ForceId second) {
    const SideTable& firsts = (*sides_)[Side::first];
    const SideTable& seconds = (*sides_)[Side::second];
    std::unique_ptr<Verdicts>& known = verdicts_[{{firsts.look(first), seconds.look(second)}}];
    if (!known) {
        context_->keep(2 * sizeof(Verdicts));
        known = std::make_unique<Verdicts>(*rules_, firsts.seen(first), seconds.seen(second));
    }
    return *known;
}

Pairing& Agenda::add(ForceId first, ForceId second) {
    if (spare_.empty()) {
        constexpr std::size_t usual_arrivals = 4;
        context_->keep(sizeof(Pairing) + usual_arrivals * sizeof(Pairing::Arrival) +
                       2 * sizeof(Waiting));
        spare_.push_back(&pairings_.emplace_back());
    }
    Pairing& pairing = *spare_.back();
    spare_.pop_back();
    pairing.forces = {{first, second}};
    pairing.verdicts = &verdicts_for(first, second);
    queue_.push(
        {(*sides_)[Side::first].wear(first), first, second, (*sides_)[Side::second].wear(second)});
    return *(rows_[first][second] = &pairing);
}

void Agenda::make_room(Pairing& pairing) {
    std::vector<ByRound>& chances = pairing.before_tests;
    const std::size_t wanted = pairing.verdicts->size();
    if (wanted > chances.capacity()) {
        constexpr std::size_t to_spare = 4;
        context_->keep((wanted + to_spare - chances.capacity()) * sizeof(ByRound));
        chances.reserve(wanted + to_spare);
    }
    chances.resize(wanted);
}

Pairing* Agenda::next() {
    if (queue_.empty()) return nullptr;
    Pairing* least_worn = rows_[queue_.top().first][queue_.top().second];
    queue_.pop();
    return least_worn;
}

void Agenda::done(Pairing& pairing) {
    rows_[pairing.forces[Side::first]][pairing.forces[Side::second]] = nullptr;
    pairing.before_tests.clear();
    pairing.arrivals.clear();
    spare_.push_back(&pairing);
}

}  // namespace astragal::rounds
