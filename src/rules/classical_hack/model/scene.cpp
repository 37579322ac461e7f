#include "rules/classical_hack/model/scene.hpp"

namespace astragal::classical_hack {

void note_disorder(Log& log, std::string_view who, std::string_view why) {
    log.note({ch(17)}, "{} is disordered {}.", who, why);
}

void note_wiped_out(Log& log, std::string_view who) {
    log.note({ch(4)}, "{} has no figures left.", who);
}

Inches Scene::tell_move(UnitId id, bool is_charging) const {
    const Inches move = move_of(id, is_charging);
    if (muster(id).rules().empty()) return move;
    if (const Modifiers modifiers = move_modifiers(id, is_charging); !modifiers.empty())
        log.note({}, "{} has a move of {}.", name(id), move).with(modifiers);
    return move;
}

void Scene::put_on(UnitId id, UnitId carrier) const {
    amend(id).on = carrier;
    amend(id).barricaded = false;
    if (field != nullptr) field->lift(id);
}

void Scene::disorder(UnitId id, std::string_view why) const {
    if (!unit(id).is_present() || std::exchange(amend(id).disordered, true)) return;
    note_disorder(log, name(id), why);
}

void Scene::remove(UnitId id, Status fate) const {
    for (const UnitId rider : riders(id)) {
        log.note({muster(id).work ? ch(40) : ch(41)}, "{} is lost with {}.", name(rider), name(id));
        remove(rider, is_afloat(id) ? Status::drowned : Status::destroyed);
    }
    disengage(id);
    Unit& gone = amend(id);
    gone = {.figures = gone.figures, .status = fate, .progress = gone.progress};
    if (field != nullptr) field->lift(id);
}

int Scene::hurt(UnitId id, int casualties) const {
    Unit& victim = amend(id);
    const int before = victim.figures;
    victim.figures = std::max(before - casualties, 0);
    if (victim.figures == 0 && before > 0) {
        note_wiped_out(log, name(id));
        if (victim.on && is_afloat(id)) amend(*victim.on).wiped_out += muster(id).figures;
        remove(id, Status::destroyed);
    } else if (rules().morale.is_halved(muster(id).figures, before, victim.figures)) {
        victim.owe(Test::half_strength);  // CH-15
    }
    return before - victim.figures;
}

void Scene::raise_alarm(Signal cause) const {
    const Signal awaited = setup.race.signal;
    if (roster.is_alarmed || (awaited != cause && awaited != Signal::breach_or_landing)) return;
    roster.is_alarmed = true;
    log.note({ch(37)}, "At the news of the {}, the fugitives set out.", name_of(cause));
}

}  // namespace astragal::classical_hack
