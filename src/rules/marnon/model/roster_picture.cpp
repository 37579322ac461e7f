#include <fmt/ranges.h>

#include "base/text.hpp"
#include "rules/marnon/model/gear.hpp"
#include "rules/marnon/model/jobs.hpp"
#include "rules/marnon/model/picture.hpp"
#include "rules/marnon/model/tunnels.hpp"

namespace astragal::marnon {
namespace {

void add_open_remarks(const Siege& siege, UnitId id, std::vector<Remark>& remarks) {
    const Unit& unit = siege.unit(id);
    const UnitNames& names = siege.setup().names;
    if (siege.muster(id).has_commander) remarks.push_back({"commander", Counter::commander});
    if (unit.is_unformed) remarks.push_back({"unformed", Counter::disordered});
    if (unit.is_hidden) remarks.push_back({"out of sight"});
    if (unit.engine) remarks.push_back({"crews " + names.handle(*unit.engine)});
    for (const Kit kit : every<Kit>) {
        if (unit.kit[kit] == 0) continue;
        const Counter counter = kit <= Kit::ladder      ? Counter::ladders
                                : kit == Kit::siege_axe ? Counter::none
                                                        : Counter::barricade;
        remarks.push_back({quantity_text(gear_of(kit), unit.kit[kit]), counter});
    }
    if (unit.against) remarks.push_back({"at the foot of " + names.handle(*unit.against)});
    if (unit.climbed > 0_in) remarks.push_back({fmt::format("has climbed {}", unit.climbed)});
    if (unit.labour > 0) remarks.push_back({labour_text(siege, id)});
}

void add_secret_remarks(const Siege& siege, const Secrets& secrets, UnitId id,
                        std::vector<Remark>& remarks) {
    const Job& job = secrets.jobs[id];
    if (job.errand != Errand::stand) remarks.push_back(remark_on(siege, job));
    for (const Mine& mine : secrets.mines) {
        if (mine.miners == id)
            remarks.push_back({"mining: " + progress_text(siege, mine), Counter::digging});
    }
}

std::string profile_of(const Siege& siege, UnitId id) {
    constexpr std::array armours{"unarmoured", "half-armoured", "fully armoured"};
    const Muster& muster = siege.muster(id);
    const auto rules = siege.rules().specials.keys_in(siege.special_rules(id));
    return fmt::format("{} {}{}{}", armours.at(index_of(muster.armour)), name_of(muster.arms),
                       rules.empty() ? "" : "; ", fmt::join(rules, ", "));
}

RosterEntry unit_entry(const Sight& sight, UnitId id) {
    const Unit& unit = sight.unit(id);
    const Muster& muster = sight.muster(id);
    RosterEntry entry{
        .unit = id,
        .side = muster.side,
        .emblem = emblem_of(muster),
        .profile = profile_of(sight, id),
        .strength = unit.is_present() || unit.fate == Fate::escaped ? unit.figures : 0,
        .full_strength = muster.figures,
        .losses = fmt::format("{}/{}", unit.figures, muster.figures),
        .is_present = unit.is_present(),
        .fights = enemies_in(sight.open().contacts, id),
        .on = unit.on};
    if (!unit.is_present()) {
        entry.remarks.push_back({name_of(unit.fate)});
        return entry;
    }
    add_open_remarks(sight, id, entry.remarks);
    if (const Secrets* secrets = sight.secrets(muster.side))
        add_secret_remarks(sight, *secrets, id, entry.remarks);
    return entry;
}

RosterEntry work_entry(const Siege& siege, const Fortification& work) {
    const bool is_ditch = work.part >= Part::trench;
    RosterEntry entry{.unit = work.id,
                      .side = siege.setup().garrison,
                      .emblem = work.is_tower()  ? Emblem::tower
                                : work.is_gate() ? Emblem::gate
                                : is_ditch       ? Emblem::ditch
                                                 : Emblem::wall,
                      .profile = words_for(work.part),
                      .strength = 0,
                      .full_strength = 0,
                      .is_present = true};
    if (work.is_low_cover()) return entry;
    if (work.is_high())
        entry.profile += fmt::format(", {} thick, {} high", work.thickness, work.height);
    int open = 0;
    for (int spot = 0; spot < siege.spots_of(work.id); ++spot) {
        const Inches depth = siege.depth_at(work.id, spot);
        if (siege.is_open(work.id, spot)) {
            ++open;
            entry.remarks.push_back({fmt::format("spot {} is open", spot + 1)});
        } else if (depth > 0_in) {
            entry.remarks.push_back(
                {fmt::format(R"(spot {}: {}" deep)", spot + 1, Decimal{depth.ticks}.text())});
        }
    }
    entry.losses = fmt::format("{} of {} open", open, Count{siege.spots_of(work.id), "spot"});
    return entry;
}

RosterEntry engine_entry(const Siege& siege, UnitId id) {
    constexpr std::array emblems{Emblem::ram,    Emblem::siege_tower, Emblem::engine,
                                 Emblem::engine, Emblem::engine,      Emblem::wagon,
                                 Emblem::mantlet};
    const Engine& engine = siege.engine(id);
    RosterEntry entry{.unit = id,
                      .side = engine.side,
                      .emblem = emblems.at(index_of(engine.machine)),
                      .profile = words_for(engine.machine),
                      .strength = 0,
                      .full_strength = 0,
                      .is_present = !engine.is_wrecked,
                      .name = words_for(engine.machine)};
    if (engine.machine == Machine::wagon) entry.losses = quantity_text(Gear::cask, engine.casks);
    if (engine.is_wrecked) {
        entry.remarks.push_back({"wrecked"});
    } else if (engine.machine != Machine::barricade) {
        entry.profile += fmt::format(", crew of {}", siege.crew_needed(engine.machine));
        const auto crew = siege.crew_of(id);
        entry.remarks.push_back(
            {crew ? "crewed by " + siege.setup().names.handle(*crew) : "no crew"});
        entry.on = engine.on;
    }
    return entry;
}

}  // namespace

Emblem emblem_of(const Muster& muster) {
    if (muster.arms == Arms::horse)
        return muster.armour == Armour::unarmoured ? Emblem::light_horse : Emblem::horse;
    if (muster.arms == Arms::archers) return Emblem::skirmishers;
    return muster.armour == Armour::unarmoured ? Emblem::light_foot : Emblem::foot;
}

Remark remark_on(const Siege& siege, const Job& job) {
    const bool is_work = job.errand == Errand::build || job.errand == Errand::fill;
    return {"to " + job_text(siege, job), is_work                        ? Counter::working
                                          : job.errand == Errand::listen ? Counter::listening
                                                                         : Counter::none};
}

RosterEntry entry_of(const Sight& sight, UnitId id) {
    if (sight.is_unit(id)) return unit_entry(sight, id);
    return sight.is_work(id) ? work_entry(sight, sight.work(id)) : engine_entry(sight, id);
}

}  // namespace astragal::marnon
