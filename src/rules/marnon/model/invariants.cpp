#include "rules/marnon/model/invariants.hpp"

#include "rules/marnon/model/tunnels.hpp"

namespace astragal::marnon {
namespace {

constexpr int most_of_anything = 100'000;

constexpr bool is_count(int number, int most = most_of_anything) {
    return number >= 0 && number <= most;
}

template <class Counts>
bool are_counts(const Counts& counts) {
    return std::ranges::all_of(counts, [](int count) { return is_count(count); });
}

bool is_walk(const Siege& siege, std::optional<UnitId> id) {
    return !id || (siege.is_work(*id) && siege.work(*id).has_walk());
}

bool is_sound(const Siege& siege, const Calendar& now) {
    const bool is_preparing = now.phase <= Phase::deployment;
    return is_count(now.turn, siege.setup().turn_limit) &&
           (now.phase == Phase::over || is_preparing == (now.turn == 0)) &&
           is_count(now.days_of_rain) && is_count(now.days_of_snow) &&
           is_count(now.relief_day.value_or(0));
}

bool is_sound(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    const bool has_sound_engine =
        !unit.engine ||
        (unit.is_present() && siege.is_engine(*unit.engine) && siege.crew_of(*unit.engine) == id);
    return is_count(unit.figures, siege.muster(id).figures) &&
           (unit.figures > 0 || !unit.is_present()) && are_counts(unit.kit) &&
           is_count(unit.labour) && has_sound_engine && is_walk(siege, unit.on) &&
           (!unit.against || siege.is_work(*unit.against));
}

bool are_works_sound(const Siege& siege) {
    const auto fits = [](const Fortification& work, const std::vector<Inches>& depths) {
        return depths.size() == work.spots.size() && std::ranges::max(depths) <= work.thickness;
    };
    return std::ranges::equal(siege.setup().works, siege.open().depths, fits);
}

bool are_fires_sound(const Siege& siege) {
    const Open& open = siege.open();
    const auto is_cell = [&](int cell) {
        return cell >= 0 && cell < std::ssize(siege.setup().tinder);
    };
    const auto burns = [&](const Flame& flame) {
        return is_cell(flame.cell) && flame.turns_left > 0;
    };
    return std::ranges::all_of(open.flames, burns) && std::ranges::all_of(open.ashes, is_cell) &&
           std::ranges::is_sorted(open.flames, {}, &Flame::cell) &&
           std::ranges::is_sorted(open.ashes);
}

bool is_sound(const Siege& siege, const Job& job) {
    const std::size_t pieces = siege.setup().first_engine() + siege.open().engines.size();
    if (index_of(job.target) >= pieces || !is_count(job.number)) return false;
    const bool is_at_spot = job.errand == Errand::batter || job.errand == Errand::fill ||
                            (job.errand == Errand::listen && job.target != UnitId{});
    if (is_at_spot) return siege.is_work(job.target) && job.number < siege.spots_of(job.target);
    return job.errand != Errand::build || job.number > 0;
}

bool are_secrets_sound(const Siege& siege, const State& state, Side side) {
    const Secrets& own = state.secrets[side];
    const std::vector<Mine>& theirs = state.secrets[opponent(side)].mines;
    const auto is_sound_mine = [&](const Mine& mine) {
        const bool has_own_miners =
            !mine.miners || (siege.is_unit(*mine.miners) && siege.side_of(*mine.miners) == side);
        return mine.tunnel.side == side && mine.tunnel.route.size() >= 2 &&
               mine.tunnel.width >= 1 && mine.tunnel.width <= TunnelWidth::most &&
               is_count(mine.tools, most_figures) && has_own_miners &&
               (!mine.met || (*mine.met >= 0 && *mine.met < std::ssize(theirs)));
    };
    const std::size_t units = siege.setup().musters.size();
    return are_counts(own.stores) && are_counts(own.bought) && own.jobs.size() == units &&
           own.ordered_in.size() == units && std::ranges::all_of(own.mines, is_sound_mine) &&
           std::ranges::all_of(own.jobs, [&](const Job& job) { return is_sound(siege, job); });
}

}  // namespace

std::optional<std::string> misfit(const Setup& setup, const State& state) {
    const Siege siege(setup, state.open);
    const Open& open = state.open;
    if (open.units.size() != setup.musters.size())
        return "the number of units is not the scenario's";
    if (!is_sound(siege, open.calendar)) return "the calendar does not add up";
    if (!are_works_sound(siege)) return "the damage does not fit the walls";
    if (!are_fires_sound(siege)) return "a fire is off the table";
    const auto is_sound_engine = [&](const Engine& engine) {
        return is_walk(siege, engine.on) && is_count(engine.casks);
    };
    if (open.engines.size() > most_engines || !std::ranges::all_of(open.engines, is_sound_engine))
        return "an engine does not add up";
    for (const Side side : both_sides) {
        for (const UnitId id : setup.armies[side]) {
            if (!is_sound(siege, id)) return fmt::format("{} does not add up", siege.name(id));
        }
        if (!are_secrets_sound(siege, state, side))
            return fmt::format("the orders, stores or mines of {} do not add up",
                               setup.sides[side]);
    }
    for (const Contact& contact : open.contacts) {
        if (!siege.is_present(contact.attacker) ||
            siege.why_no_enemy(contact.attacker, contact.defender))
            return "a melee holds a unit that cannot fight";
    }
    return std::nullopt;
}

}  // namespace astragal::marnon
