#pragma once

#include "rules/hail_caesar/clock.hpp"

namespace astragal::hail_caesar {

struct State {
    Clock clock;
    Roster roster;
    PerUnit<Stance> stances;
};
BOOST_DESCRIBE_STRUCT(State, (), (clock, roster, stances))

}  // namespace astragal::hail_caesar
