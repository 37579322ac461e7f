#pragma once

#include "rules/successors/clock.hpp"

namespace astragal::successors {

struct State {
    Clock clock;
    Roster roster;
    PerUnit<Stance> stances;
};
BOOST_DESCRIBE_STRUCT(State, (), (clock, roster, stances))

}  // namespace astragal::successors
