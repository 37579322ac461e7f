#pragma once

#include "dice/random_stream.hpp"
#include "rules/marnon/ai/hands.hpp"
#include "rules/marnon/ai/tidings.hpp"
#include "rules/marnon/screen/orders.hpp"

namespace astragal::marnon {

/// Chooses for one unit. A doctrine tries orders from best to worst, and stops at the first that
/// holds: one that the unit is at already, or one that it may be given.
class Captain {
public:
    Captain(const Outlook& outlook, UnitId id, Tactic tactic)
        : outlook_(&outlook), id_(id), tactic_(tactic) {}

    [[nodiscard]] const Outlook& outlook() const { return *outlook_; }
    [[nodiscard]] UnitId id() const { return id_; }
    [[nodiscard]] bool is_to(Tactic tactic) const { return tactic_ == tactic; }
    [[nodiscard]] const Unit& unit() const { return outlook_->unit(id_); }
    [[nodiscard]] const Muster& muster() const { return outlook_->muster(id_); }
    [[nodiscard]] Errand errand() const { return outlook_->job(id_).errand; }
    [[nodiscard]] Vec place() const { return unit().stance.at.vec(); }
    [[nodiscard]] bool is_deploying() const {
        return outlook_->calendar().phase == Phase::deployment;
    }
    [[nodiscard]] bool is_labourer() const { return marnon::is_labourer(muster()); }

    /// Gives whether the order holds.
    template <class Kind>
    bool tries(const Kind& order) {
        if (!is_in_season<Kind>(outlook_->calendar().phase)) return false;
        if constexpr (StandingOrder<Kind>) {
            if (job_for(*outlook_, id_, order) == outlook_->job(id_) &&
                outlook_->mine_of(id_) == nullptr)
                return true;
        }
        if (why_not_order(*outlook_, order)) return false;
        order_ = order;
        return true;
    }

    /// Holds without an order if the unit is near enough already.
    bool goes_to(Vec point, Bearing facing);
    bool mans(UnitId work) {
        return unit().on == work ? tries(Stand{id_}) || is_deploying() : tries(Man{id_, work});
    }
    /// An engine of its side that has no crew and that nobody else is going for, or better suits.
    bool crews(EnumSet<Machine> machines);
    /// The nearest enemy that `counts` and that it can get at.
    template <class Counts>
    bool attacks(Counts counts) {
        for (const UnitId enemy : enemies_nearest_first()) {
            if (counts(enemy) && tries(Attack{id_, enemy})) return true;
        }
        return false;
    }

    [[nodiscard]] Inches distance_to(UnitId other) const {
        return length(outlook_->stance(other).at.vec() - place());
    }
    [[nodiscard]] const std::optional<Order>& order() const { return order_; }

private:
    [[nodiscard]] bool is_best_for(Machine machine) const;
    [[nodiscard]] boost::container::small_vector<UnitId, 16> enemies_nearest_first() const;

    const Outlook* outlook_;
    UnitId id_;
    Tactic tactic_;
    std::optional<Order> order_;
};

// Each side's doctrine.

void besiege(Captain& captain, const Tidings& tidings, RandomStream& random);
void defend(Captain& captain, const Tidings& tidings, RandomStream& random);

}  // namespace astragal::marnon
