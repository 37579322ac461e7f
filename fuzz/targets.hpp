#pragma once

#include <span>
#include <string>
#include <vector>

namespace astragal::fuzz {

using Seeds = std::vector<std::string>;

/// Something that Astragal parses or interprets.
struct Target {
    std::string_view name;
    /// May refuse the input. Any other exception is a fault.
    void (*take)(std::string_view input);
    /// Sound inputs, made from what is shipped.
    Seeds (*seeds)();
};

std::span<const Target> targets();

// What is typed.
extern const Target dice_target;
extern const Target parameters_target;
extern const Target commands_target;
extern const Target messages_target;

// Files.
extern const Target saves_target;
extern const Target scenarios_target;
extern const Target imports_target;
extern const Target workbooks_target;
extern const Target catalogues_target;

}  // namespace astragal::fuzz
