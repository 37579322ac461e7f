#include "fuzz/targets.hpp"

#include <array>

namespace astragal::fuzz {

std::span<const Target> targets() {
    static const std::array all{dice_target,     parameters_target, commands_target,
                                messages_target, saves_target,      scenarios_target,
                                imports_target,  workbooks_target,  catalogues_target};
    return all;
}

}  // namespace astragal::fuzz
