#pragma once

#include "rules/successors/agenda.hpp"
#include "rules/successors/clock.hpp"

namespace astragal::successors {

struct State {
    Clock clock;
    Roster roster;
    PerUnit<Stance> stances;
    Agenda agenda;
};
BOOST_DESCRIBE_STRUCT(State, (), (clock, roster, stances, agenda))

}  // namespace astragal::successors
