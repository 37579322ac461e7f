#pragma once

#include "game/log.hpp"
#include "game/refusal.hpp"

namespace astragal {

/// Says what cut a unit's move short, if anything did, once the log has told how far it went.
inline void tell_of_halt(UnitId unit, const Objection& why, const UnitNames& names, Log& log) {
    if (!why || !log.is_heard()) return;
    log.note({}, "{} stops short: {}.", names.label(unit),
             why->explain("it", names.label(why->other)));
}

}  // namespace astragal
