#include "rules/marnon/umpire/scoresheet.hpp"

#include "rules/marnon/days.hpp"
#include "rules/marnon/invariants.hpp"
#include "rules/marnon/migration.hpp"
#include "rules/marnon/picture.hpp"
#include "rules/marnon/roster.hpp"
#include "rules/marnon/siege_game.hpp"
#include "rules/marnon/train.hpp"

namespace astragal::marnon {

bool Scoresheet::can_act(UnitId id) const {
    return progress().turn > 0 && !progress().over && siege().is_unit(id) &&
           siege().unit(id).is_present();
}

bool Scoresheet::are_enemies(Picked units) const {
    return can_act(units.front()) && can_act(units.back()) &&
           siege().side_of(units.front()) != siege().side_of(units.back());
}

Picture Scoresheet::picture(Audience audience) const {
    Picture picture = plan_of({*setup, record, audience});
    for (const Side side : both_sides) {
        if (record.open.calendar.phase == Phase::train && audience.may_know(side)) {
            const Shop shop = shop_for({*setup, record, side});
            picture.notes.push_back(fmt::format("{}: {} of {} points are spent.",
                                                setup->sides[side], shop.spent, shop.budget));
        }
        for (const UnitId id : siege().present(side)) {
            RosterEntry& entry = picture.entries[index_of(id)];
            const Job& job = record.secrets[side].jobs[id];
            if (job.errand != Errand::stand && !audience.may_know(side))
                entry.remarks.push_back(remark_on(siege(), job));
            if (siege().unit(id).deeds.has(Deed::shot)) entry.remarks.push_back({"has shot"});
            if (siege().unit(id).deeds.has(Deed::dropped)) entry.remarks.push_back({"has dropped"});
            if (siege().unit(id).deeds.has(Deed::struck)) entry.remarks.push_back({"has fought"});
        }
    }
    return picture;
}

std::vector<Due> Scoresheet::dues() const {
    std::vector<Due> dues;
    const Siege table = siege();
    if (table.calendar().phase == Phase::train)
        dues.push_back(
            {"Each player buys his train on his own link. Then go on to the deployment."});
    if (progress().over || progress().turn == 0) return dues;
    for (const Side side : both_sides) {
        for (const UnitId id : table.present(side)) {
            if (table.unit(id).is_unformed && table.unit(id).deeds.empty())
                dues.push_back({"Unformed: " + table.name(id), "reform", {id}});
        }
        if (table.figures_at_start(side) - table.figures_left(side) >= breaking_point(table, side))
            dues.push_back(
                {fmt::format("{} gives up if the turn ends like this.", setup->sides[side])});
    }
    return dues;
}

std::uint64_t Scoresheet::hash_for(Side side) const {
    return hash_known_to(record, side);
}

std::optional<std::string> Scoresheet::misfit() const {
    return marnon::misfit(*setup, record);
}

void Scoresheet::upgrade(int version) {
    upgrade_at_table(*setup, record, version);
}

Parameter spot_parameter(const Siege& siege, UnitId work) {
    return Parameter::number("spot", "counted from the left, as seen from within", 1,
                             siege.spots_of(work));
}

}  // namespace astragal::marnon
