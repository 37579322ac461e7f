#pragma once

#include <array>
#include <string>
#include <vector>

namespace astragal::test {

/// Orders that the besiegers of Marnon Castle might give on the first turn, having bought twenty
/// sets of mining tools. They differ only in their mines, which are too wide to come within earshot
/// of the walls on the first day.
inline const std::array<std::vector<std::string>, 3> secret_plans{{
    {"dig B7 30 43 2"},
    {"dig B7 40 43 2", "dig B8 45 50 3", "undo", "dig B8 28 43 3", "halt B8"},
    {},
}};

}  // namespace astragal::test
