#include "rules/marnon/model/siege.hpp"

#include "base/hash.hpp"

namespace astragal::marnon {

Progress Siege::progress() const {
    const Calendar& now = calendar();
    return {now.turn, now.phase == Phase::over, now.winner, name_of(now.phase), now.acting};
}

std::chrono::year_month_day Siege::date() const {
    return setup_->first_day + std::chrono::days(std::max(day(), 1) - 1);
}

bool Siege::is_engine(UnitId id) const {
    return index_of(id) >= setup_->first_engine() && engine_index(id) < open_->engines.size() &&
           !engine(id).is_wrecked;
}

const std::string& Siege::name(UnitId id) const {
    if (index_of(id) < setup_->first_engine() || engine_index(id) >= open_->engines.size())
        return setup_->names.label(id);
    return setup_->engine_labels[engine_index(id)].at(index_of(engine(id).machine));
}

UnitNames Siege::names() const {
    UnitNames all = setup_->names;
    for (std::size_t index = 0; const Engine& each : open_->engines)
        all.rename(engine_id(index++), words_for(each.machine));
    return all;
}

void Siege::require(UnitId id, const Objection& objection) const {
    if (objection) throw InputError(explain(id, *objection));
}

std::optional<Machine> Siege::machine_with(UnitId id) const {
    if (!unit(id).engine) return std::nullopt;
    return engine(*unit(id).engine).machine;
}

std::optional<UnitId> Siege::crew_of(UnitId engine_id) const {
    const auto crew = std::ranges::find(open_->units, engine_id, &Unit::engine);
    if (crew == open_->units.end()) return std::nullopt;
    return static_cast<UnitId>(crew - open_->units.begin());
}

int Siege::crew_needed(Machine machine) const {
    if (const auto weapon = weapon_of(machine)) return rules().of(*weapon).crew;
    if (machine == Machine::siege_tower) return setup_->tower_inches;
    return machine == Machine::ram ? rules().crews.ram : rules().crews.wagon;
}

int Siege::figures_at_start(Side side) const {
    int figures = 0;
    for (const UnitId id : setup_->armies[side]) figures += muster(id).figures_brought();
    return figures;
}

int Siege::figures_left(Side side) const {
    int figures = 0;
    for (const UnitId id : present(side)) figures += unit(id).figures;
    return figures;
}

int Siege::breaking_point(Side side) const {
    const VictoryData& victory = rules().victory;
    const int percent =
        side == setup_->garrison ? victory.surrender_percent : victory.driven_off_percent;
    return (figures_at_start(side) * percent + 99) / 100;
}

int Siege::open_spots_of(UnitId work_id) const {
    const auto is_through = [&](Inches depth) { return depth >= work(work_id).thickness; };
    return static_cast<int>(std::ranges::count_if(open_->depths[work_index(work_id)], is_through));
}

bool Siege::is_breached() const {
    return std::ranges::any_of(setup_->works, [&](const Fortification& each) {
        return each.is_high() &&
               std::ranges::max(open_->depths[work_index(each.id)]) >= each.thickness;
    });
}

const Mine* Outlook::mine_of(UnitId id) const {
    const auto mine = std::ranges::find(own_->mines, id, &Mine::miners);
    return mine == own_->mines.end() ? nullptr : &*mine;
}

std::uint64_t hash_known_to(const State& state, Side side) {
    Secrets own = state.secrets[side];
    // The number of the enemy's mine would tell how many he has begun.
    for (Mine& mine : own.mines) {
        if (mine.met) mine.met = 0;
    }
    Hasher hasher;
    hasher.add(state.open);
    hasher.add(own);
    return hasher.value();
}

}  // namespace astragal::marnon
