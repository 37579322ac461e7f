#include "rules/marnon/table/scoresheet.hpp"

#include "base/text.hpp"
#include "rules/marnon/actions/fire.hpp"
#include "rules/marnon/actions/melee.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/actions/train.hpp"
#include "rules/marnon/actions/walls.hpp"
#include "rules/marnon/model/invariants.hpp"
#include "rules/marnon/model/migration.hpp"
#include "rules/marnon/model/picture.hpp"

namespace astragal::marnon {
namespace {

template <Action Facts>
Due owed(const Siege& siege, std::string_view what, UnitId id) {
    return {fmt::format("{}: {}", what, siege.name(id)), Facts::verb, {id}, true};
}

void add_dues_of(const Siege& siege, UnitId id, std::vector<Due>& dues) {
    const Unit& unit = siege.unit(id);
    if (unit.is_undermined) {
        dues.push_back(owed<action::Fall>(siege, "On the mined wall", id));
    } else if (unit.on && siege.has_fallen(*unit.on)) {
        dues.push_back(owed<action::ComeDown>(siege, "No wall left to stand on", id));
    }
    if (action::Reform{id}.is_due(siege) && !why_busy(siege, id))
        dues.push_back(owed<action::Reform>(siege, "Unformed", id));
}

void add_engine_dues(const Siege& siege, std::vector<Due>& dues) {
    for (std::size_t index = 0; const Engine& engine : siege.open().engines) {
        const UnitId id = siege.engine_id(index++);
        if (!engine.is_wrecked && engine.on && siege.has_fallen(*engine.on))
            dues.push_back(owed<action::Fall>(siege, "No wall left to stand on", id));
    }
}

}  // namespace

Picture Scoresheet::picture(Audience audience) const {
    const Forces siege = forces();
    Picture picture = plan_of({*setup, record, audience});
    for (const Side side : both_sides) {
        if (record.open.calendar.phase == Phase::train && audience.may_know(side)) {
            const Shop shop = shop_for({*setup, record, side});
            picture.notes.push_back(fmt::format("{}: {} of {} points are spent.",
                                                setup->sides[side], shop.spent, shop.budget));
        }
        for (const UnitId id : siege.present(side)) {
            RosterEntry& entry = picture.entries[index_of(id)];
            const Job& job = record.secrets[side].jobs[id];
            if (job.errand != Errand::stand && !audience.may_know(side))
                entry.remarks.push_back(remark_on(siege, job));
            if (siege.unit(id).deeds.has(Deed::shot)) entry.remarks.push_back({"has shot"});
            if (siege.unit(id).deeds.has(Deed::dropped)) entry.remarks.push_back({"has dropped"});
            if (siege.unit(id).deeds.has(Deed::struck)) entry.remarks.push_back({"has fought"});
        }
    }
    return picture;
}

std::vector<Due> Scoresheet::dues() const {
    std::vector<Due> dues;
    const Forces siege = forces();
    if (siege.calendar().phase == Phase::train)
        dues.push_back({"Each player buys his train in secret. Then go on to the deployment."});
    if (siege.is_over() || siege.calendar().turn == 0) return dues;
    for (const Side side : both_sides) {
        for (const UnitId id : siege.present(side)) add_dues_of(siege, id, dues);
    }
    add_engine_dues(siege, dues);
    for (const Contact& contact : contacts()) {
        if (!is_unfought(siege, contact)) continue;
        dues.push_back({fmt::format("Melee: {} against {}", siege.name(contact.attacker),
                                    siege.name(contact.defender)),
                        action::Melee::verb,
                        {contact.attacker, contact.defender},
                        true});
    }
    if (const std::ptrdiff_t burning = std::ssize(record.open.flames); burning > 0) {
        dues.push_back(
            {fmt::format("Fire covers {}: `{}` any men or engine that it reaches.",
                         Count{burning, "square inch", "square inches"}, action::Scorch::verb)});
    }
    for (const Side side : both_sides) {
        if (siege.is_spent(side))
            dues.push_back(
                {fmt::format("{} gives up if the turn ends like this.", setup->sides[side])});
    }
    return dues;
}

std::optional<std::string> Scoresheet::misfit() const {
    return marnon::misfit(*setup, record);
}

void Scoresheet::upgrade(int version) {
    upgrade_at_table(*setup, record, version);
}

}  // namespace astragal::marnon
