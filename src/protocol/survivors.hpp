#pragma once

#include "base/ids.hpp"
#include "protocol/values.hpp"

// What a game leaves of its armies.

namespace astragal::protocol {

struct Recovery {
    Omittable<std::string> recover;  ///< "none", "half", "all", "40%" or "2/3". The usual is none.
};
BOOST_DESCRIBE_STRUCT(Recovery, (), (recover))

/// Its numbers are strengths, in its `measure`.
struct Survivor {
    std::string name;
    std::string measure;
    int full = 0;
    int before = 0;
    int after = 0;
    int recovered = 0;
    std::optional<int> next;          ///< Null if it is not in the army for the next battle.
    std::optional<std::string> fate;  ///< How it was lost, if it was.
};
BOOST_DESCRIBE_STRUCT(Survivor, (), (name, measure, full, before, after, recovered, next, fate))

struct SurvivingArmy {
    std::string rule_set;
    std::string name;
    std::optional<std::string> toml;  ///< Null if no unit is left.
    std::string summary;
    std::vector<Survivor> units;
    std::vector<std::string> notes;
};
BOOST_DESCRIBE_STRUCT(SurvivingArmy, (), (rule_set, name, toml, summary, units, notes))

struct Survivors {
    bool over = false;
    PerSide<SurvivingArmy> sides;
};
BOOST_DESCRIBE_STRUCT(Survivors, (), (over, sides))

}  // namespace astragal::protocol
