#pragma once

#include <ranges>

#include "game/audience.hpp"
#include "game/contacts.hpp"
#include "game/refusal.hpp"
#include "rules/marnon/model/state.hpp"

namespace astragal::marnon {

/// The table as anyone can see it. It has no way to any secret, and copies nothing.
class Siege {
public:
    Siege(const Setup& setup, const Open& open) : setup_(&setup), open_(&open) {}

    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const RuleData& rules() const { return *setup_->rules; }
    [[nodiscard]] const Open& open() const { return *open_; }
    [[nodiscard]] const Calendar& calendar() const { return open_->calendar; }

    [[nodiscard]] Progress progress() const;
    [[nodiscard]] int day() const { return (calendar().turn - 1) / rules().day.turns() + 1; }
    [[nodiscard]] std::chrono::year_month_day date() const;
    [[nodiscard]] int month() const { return static_cast<int>(unsigned{date().month()}); }
    [[nodiscard]] bool is_over() const { return calendar().phase == Phase::over; }
    [[nodiscard]] bool is_night() const { return calendar().phase == Phase::night; }
    /// MA-34
    [[nodiscard]] bool is_flooded() const {
        return calendar().days_of_rain >= rules().weather.spell;
    }

    // What an id stands for.

    [[nodiscard]] bool is_unit(UnitId id) const { return index_of(id) < setup_->musters.size(); }
    [[nodiscard]] bool is_work(UnitId id) const {
        return !is_unit(id) && index_of(id) < setup_->first_engine();
    }
    /// False for one that is wrecked, or has yet to be made.
    [[nodiscard]] bool is_engine(UnitId id) const;
    [[nodiscard]] const Muster& muster(UnitId id) const { return setup_->musters[id]; }
    [[nodiscard]] const SpecialSet& special_rules(UnitId id) const {
        return setup_->special_rules[id];
    }
    [[nodiscard]] const Unit& unit(UnitId id) const { return open_->units[id]; }
    [[nodiscard]] const Fortification& work(UnitId id) const {
        return setup_->works[work_index(id)];
    }
    [[nodiscard]] const Engine& engine(UnitId id) const { return open_->engines[engine_index(id)]; }
    [[nodiscard]] UnitId engine_id(std::size_t index) const {
        return static_cast<UnitId>(setup_->first_engine() + index);
    }
    [[nodiscard]] const std::string& name(UnitId id) const;
    /// The scenario's, with each engine called what it has turned out to be.
    [[nodiscard]] UnitNames names() const;
    [[nodiscard]] std::string explain(UnitId id, const Refusal& refusal) const {
        return refusal.explain(name(refusal.subject.value_or(id)), name(refusal.other));
    }
    /// Throws it as an InputError, if there is one.
    void require(UnitId id, const Objection& objection) const;

    // Units.

    /// Those of a side that are on the table.
    [[nodiscard]] auto present(Side side) const {
        // It may outlive this Siege, which is often a temporary.
        const auto is_there = [open = open_](UnitId id) { return open->units[id].is_present(); };
        return setup_->armies[side] | std::views::filter(is_there);
    }
    [[nodiscard]] Side side_of(UnitId id) const { return muster(id).side; }
    [[nodiscard]] bool is_garrison(UnitId id) const { return side_of(id) == setup_->garrison; }
    [[nodiscard]] bool is_present(UnitId id) const { return is_unit(id) && unit(id).is_present(); }
    /// It is a unit on the table, from the deployment until the end.
    [[nodiscard]] bool is_in_play(UnitId id) const {
        return calendar().phase != Phase::train && !is_over() && is_present(id);
    }
    /// The same, from the first turn.
    [[nodiscard]] bool can_act(UnitId id) const { return calendar().turn > 0 && is_in_play(id); }
    [[nodiscard]] bool can_fight(UnitId id, UnitId enemy) const {
        return can_act(id) && !why_no_enemy(id, enemy);
    }
    [[nodiscard]] Objection why_no_enemy(UnitId id, UnitId target) const {
        if (is_present(target) && side_of(target) != side_of(id)) return std::nullopt;
        return Refusal{"{other} is not an enemy unit on the table", ma(37), target};
    }
    [[nodiscard]] bool is_in_melee(UnitId id) const { return is_in_contact(open_->contacts, id); }
    /// That of the wall that it stands on.
    [[nodiscard]] Inches height_of(UnitId id) const {
        return unit(id).on ? work(*unit(id).on).height : 0_in;
    }
    [[nodiscard]] Stance stance(UnitId id) const { return unit(id).stance; }
    [[nodiscard]] std::optional<Machine> machine_with(UnitId id) const;
    [[nodiscard]] std::optional<UnitId> crew_of(UnitId engine) const;
    /// An engine that has a crew stands for that crew.
    [[nodiscard]] UnitId men_of(UnitId id) const {
        return is_engine(id) ? crew_of(id).value_or(id) : id;
    }
    /// MA-9, MA-20, MA-39
    [[nodiscard]] int crew_needed(Machine machine) const;
    /// The figures with which a side began, and those that it has now.
    [[nodiscard]] int figures_at_start(Side side) const;
    [[nodiscard]] int figures_left(Side side) const;
    [[nodiscard]] int figures_lost(Side side) const {
        return std::max(figures_at_start(side) - figures_left(side), 0);
    }
    /// MA-43: the figures that a side can lose before it gives up.
    [[nodiscard]] int breaking_point(Side side) const;
    [[nodiscard]] bool is_spent(Side side) const {
        return figures_lost(side) >= breaking_point(side);
    }

    // Works.

    [[nodiscard]] Inches depth_at(UnitId work_id, int spot) const {
        return open_->depths[work_index(work_id)][static_cast<std::size_t>(spot)];
    }
    /// Breached, or for a moat, filled.
    [[nodiscard]] bool is_open(UnitId work_id, int spot) const {
        return depth_at(work_id, spot) >= work(work_id).thickness;
    }
    [[nodiscard]] int spots_of(UnitId work_id) const {
        return static_cast<int>(work(work_id).spots.size());
    }
    [[nodiscard]] const Base& spot(UnitId work_id, int number) const {
        return work(work_id).spots[static_cast<std::size_t>(number)];
    }
    [[nodiscard]] int open_spots_of(UnitId work_id) const;
    /// No spot of it still stands.
    [[nodiscard]] bool has_fallen(UnitId work_id) const {
        return open_spots_of(work_id) == spots_of(work_id);
    }
    [[nodiscard]] bool is_breached() const;

protected:
    [[nodiscard]] std::size_t work_index(UnitId id) const {
        return index_of(id) - setup_->musters.size();
    }
    [[nodiscard]] std::size_t engine_index(UnitId id) const {
        return index_of(id) - setup_->first_engine();
    }

private:
    const Setup* setup_;
    const Open* open_;
};

/// All that one side knows. Its orders are checked, and its drill decides, from this alone.
class Outlook : public Siege {
public:
    Outlook(const Setup& setup, const State& state, Side side)
        : Siege(setup, state.open), side_(side), own_(&state.secrets[side]) {}

    [[nodiscard]] Side side() const { return side_; }
    [[nodiscard]] Side enemy() const { return opponent(side_); }
    [[nodiscard]] const Secrets& own() const { return *own_; }
    [[nodiscard]] const Job& job(UnitId id) const { return own_->jobs[id]; }
    /// The mine that a unit is digging, or null.
    [[nodiscard]] const Mine* mine_of(UnitId id) const;
    [[nodiscard]] bool has_been_ordered(UnitId id) const {
        return own_->ordered_in[id] == calendar().turn;
    }

private:
    Side side_;
    const Secrets* own_;
};

/// A siege, and the secrets of it that one audience may be shown. Pictures are made from this
/// alone.
class Sight : public Siege {
public:
    Sight(const Setup& setup, const State& state, Audience audience) : Siege(setup, state.open) {
        for (const Side side : both_sides) {
            if (audience.may_know(side)) known_[side] = &state.secrets[side];
        }
    }

    /// Null if they are not for this audience.
    [[nodiscard]] const Secrets* secrets(Side side) const { return known_[side]; }

private:
    PerSide<const Secrets*> known_{};
};

/// Of what one side knows.
std::uint64_t hash_known_to(const State& state, Side side);

}  // namespace astragal::marnon
