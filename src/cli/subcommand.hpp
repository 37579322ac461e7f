#pragma once

#include <algorithm>

#include "base/names.hpp"
#include "base/text.hpp"
#include "cli/invocation.hpp"

namespace astragal {

/// Declared once: checking, help, the manual page and completion all come from this.
struct Subcommand {
    std::string_view name;
    std::string_view arguments;
    std::string_view summary;
    std::size_t fewest_words;
    std::size_t most_words;
    std::vector<std::string> flags;
    CommandHandler run;  ///< Null for `serve`, whose handler comes from outside this layer.
    std::string_view details{};

    [[nodiscard]] std::string form() const {
        return fmt::format("{}{}{}", name, arguments.empty() ? "" : " ", arguments);
    }
    [[nodiscard]] bool takes_procedure() const { return most_words == SIZE_MAX; }
    /// What a flag means in this command.
    [[nodiscard]] const Flag& flag(const std::string& spelling) const {
        const auto own = std::ranges::find_if(all_flags(), [&](const Flag& each) {
            return each.name == spelling && each.only_for == name;
        });
        return own != all_flags().end() ? *own : choose_named("flag", spelling, all_flags());
    }
};

const std::vector<Subcommand>& subcommands();

}  // namespace astragal
