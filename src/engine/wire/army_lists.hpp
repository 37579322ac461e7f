#pragma once

#include "armies/army_draft.hpp"
#include "protocol/army_lists.hpp"

namespace astragal {

protocol::ArmyCheck wire_check(const ArmyCheck& check);
protocol::ArmyLists wire_army_lists(const Rulebook& book);
protocol::Limit wire_limit(const LimitStanding& limit);

}  // namespace astragal
