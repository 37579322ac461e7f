#include "dice/rounds/agenda.hpp"

namespace astragal::rounds {

Pairing& Agenda::add(Id first, Id second) {
    context_->spend(work_of::a_rule);
    if (spare_pairings_.empty()) {
        context_->keep(2 * (sizeof(Waiting) + 2 * sizeof(void*)));
        pairings_.push_back(&arena_.keep(Pairing{.by_judgment = arena_.blanks<Pile*>(judgments_)}));
        spare_pairings_.push_back(pairings_.back());
    }
    Pairing& pairing = *spare_pairings_.back();
    spare_pairings_.pop_back();
    pairing.forces = {{first, second}};
    queue_.push(
        {(*sides_)[Side::first].wear(first), (*sides_)[Side::second].wear(second), pairing.forces});
    waiting_.set(first, second, &pairing);
    return pairing;
}

void Agenda::widen_indexes(std::size_t judgments) {
    const std::size_t before = std::exchange(judgments_, judgments + judgments / 2);
    for (Pairing* pairing : pairings_) {
        Pile** const wider = arena_.blanks<Pile*>(judgments_);
        std::copy_n(std::exchange(pairing->by_judgment, wider), before, wider);
    }
}

Pairing* Agenda::next() {
    if (queue_.empty()) return nullptr;
    const PerSide<Id> least_worn = queue_.top().forces;
    queue_.pop();
    return waiting_.get(least_worn[Side::first], least_worn[Side::second]);
}

void Agenda::done(Pairing& pairing) {
    waiting_.set(pairing.forces[Side::first], pairing.forces[Side::second], nullptr);
    spare_pairings_.push_back(&pairing);
}

}  // namespace astragal::rounds
