#pragma once

#include <filesystem>
#include <map>
#include <span>

#include "base/tree.hpp"
#include "cli/console.hpp"

namespace astragal {

struct Flag {
    std::string name;
    std::string value;  ///< What it takes, such as "FILE"; empty for a switch.
    std::string help;
    std::string only_for;  ///< The command in which it has this meaning, and not its usual one.
    bool repeats = false;  ///< It may be given more than once.

    /// As `value`, but "HOUSE" for a file of house rules.
    [[nodiscard]] std::string takes() const { return name.ends_with("house") ? "HOUSE" : value; }
};

std::span<const Flag> all_flags();

/// A command line, split up but not yet understood.
struct Invocation {
    std::vector<std::string> words;
    std::multimap<std::string, std::string> flags;

    /// Refuses a flag that is unknown, repeated or short of its value.
    static Invocation parse(std::vector<std::string> arguments);

    [[nodiscard]] bool has(const std::string& flag) const { return flags.contains(flag); }
    [[nodiscard]] std::optional<std::string> value(const std::string& flag) const;
    /// Each value of a flag that repeats.
    [[nodiscard]] std::vector<std::string> values(const std::string& flag) const;
    [[nodiscard]] std::optional<std::int64_t> number(const std::string& flag, std::int64_t least,
                                                     std::int64_t most) const;
    /// The value of --seed, or else a fresh seed.
    [[nodiscard]] std::uint64_t seed() const;
    [[nodiscard]] std::optional<std::int64_t> rolls_to_sample() const;
    [[nodiscard]] std::optional<Tree> house_rules(const std::string& flag = "--house") const;
    /// The folder of the games and the library: the value of `flag`, or else the usual one.
    [[nodiscard]] std::filesystem::path games_folder(const std::string& flag = "--games") const;
};

/// Carries out a command. The invocation's words are those after the command's name.
using CommandHandler = void (*)(const Invocation&, Console&);

}  // namespace astragal
