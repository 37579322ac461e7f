#include "rules/marnon/labour.hpp"

#include "rules/marnon/engines.hpp"
#include "rules/marnon/train.hpp"

namespace astragal::marnon {
namespace {

int man_turns_of_project(const Setup& setup, std::optional<Gear> gear) {
    return gear ? man_turns_for(setup, *gear) : setup.rules->labour.moat;
}

}  // namespace

Objection why_not_work(const Siege& siege, UnitId id) {
    if (siege.muster(id).armour == Armour::full)
        return Refusal{"men in full armour, such as {unit}, do not build", ma(23)};
    if (siege.muster(id).arms == Arms::horse)
        return Refusal{"{unit} is mounted, and cannot build", ma(39)};
    return std::nullopt;
}

Objection why_not_build(const Siege& siege, UnitId id, Gear gear) {
    if (siege.rules().bought_only.has(gear)) {
        return Refusal{gear == Gear::cannon
                           ? "a cannon cannot be made in the field, and must be bought"
                           : "such gear cannot be made in the field, and must be bought",
                       ma(24)};
    }
    return why_not_work(siege, id);
}

int man_turns_for(const Setup& setup, Gear gear) {
    constexpr int dearest = 200;  // More would take longer than any siege.
    if (gear == Gear::barricade) return setup.rules->labour.barricade;
    return std::max(man_turns_for(std::min(setup.price_of(gear), dearest)), 1);
}

int toil(Scene& scene, UnitId id, std::optional<Gear> gear, int wanted) {
    Unit& unit = scene.unit(id);
    if (std::exchange(unit.project, gear) != gear) unit.labour = 0;
    unit.deeds.add(Deed::worked);
    unit.labour += labour_of_a_turn(unit.figures, scene.is_night(), scene.rules());
    const int each = labour_in(man_turns_of_project(scene.setup(), gear), scene.rules());
    const int made = std::min(unit.labour / each, wanted);
    unit.labour = made == wanted ? 0 : unit.labour - made * each;
    if (!scene.log.is_heard()) return made;

    RuleIds cited{gear ? ma(23) : ma(36)};
    cited.add_if(scene.is_night(), ma(25)).add_if(gear == Gear::barricade, ma(21));
    cited.add_if(scene.is_garrison(id), ma(26));
    if (made == 0) {
        scene.log.note(cited, "{} is {}.", scene.name(id), labour_text(scene, id));
    } else if (gear) {
        scene.log.note(cited.add(ma(24)), "{} has built {}.", scene.name(id),
                       quantity_text(*gear, made));
    } else {
        scene.log.note(cited, "{} has filled a stretch of the moat.", scene.name(id));
    }
    return made;
}

void build_on(Scene& scene, UnitId id) {
    Job& job = scene.job(id);
    const int made = toil(scene, id, job.gear, job.number);
    deliver(scene, id, job.gear, made);
    job.number -= made;
    if (job.number == 0) scene.finish(id);
}

void abandon_work(Scene& scene, UnitId id) {
    if (std::exchange(scene.unit(id).labour, 0) == 0) return;
    scene.log.note({ma(scene.unit(id).project == Gear::barricade ? 21 : 39)},
                   "{} leaves its work unfinished.", scene.name(id));
}

std::string labour_text(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    return fmt::format("{}: {} of {} man-turns",
                       unit.project ? "building a " + words_for(*unit.project) : "filling the moat",
                       unit.labour / labour_in(1, siege.rules()),
                       man_turns_of_project(siege.setup(), unit.project));
}

}  // namespace astragal::marnon
