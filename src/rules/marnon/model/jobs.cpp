#include "rules/marnon/model/jobs.hpp"

#include "rules/marnon/model/gear.hpp"

namespace astragal::marnon {

std::string job_text(const Siege& siege, const Job& job) {
    const std::string& verb = name_of(job.errand);
    switch (job.errand) {
        case Errand::move: return fmt::format("march to {}, {}", job.place.at.x, job.place.at.y);
        case Errand::burn:
            return fmt::format("throw oil at {}, {}", job.place.at.x, job.place.at.y);
        case Errand::build: return "build " + quantity_text(job.gear, job.number);
        case Errand::batter:
        case Errand::fill:
            return fmt::format("{} spot {} of {}", verb, job.number + 1, siege.name(job.target));
        case Errand::shoot: return "shoot at " + siege.name(job.target);
        case Errand::drop: return "drop on " + siege.name(job.target);
        case Errand::man:
        case Errand::attack:
        case Errand::storm:
        case Errand::crew: return verb + ' ' + siege.name(job.target);
        case Errand::douse: return "fight the fire";
        case Errand::listen: return "listen for digging";
        case Errand::escape: return "escape, and summon help";
        case Errand::hide: return "keep out of sight";
        case Errand::stand: break;
    }
    return "stand";
}

bool hides_unbidden(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    return siege.muster(id).can_mine() && !unit.on && !unit.engine && !weapon_in_hand(siege, id);
}

int man_turns_for(const Setup& setup, std::optional<Gear> project) {
    constexpr int dearest = 200;  // More would take longer than any siege.
    if (!project) return setup.rules->labour.moat;
    if (project == Gear::barricade) return setup.rules->labour.barricade;
    return std::max(man_turns_for(std::min(setup.price_of(*project), dearest)), 1);
}

int labour_in(int man_turns, const RuleData& rules) {
    return man_turns * rules.day.night_slowing;
}

int labour_of_a_turn(int men, bool is_night, const RuleData& rules) {
    return is_night ? men : labour_in(men, rules);
}

std::string labour_text(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    return fmt::format("{}: {} of {} man-turns",
                       unit.project ? "building a " + words_for(*unit.project) : "filling the moat",
                       unit.labour / labour_in(1, siege.rules()),
                       man_turns_for(siege.setup(), unit.project));
}

}  // namespace astragal::marnon
