#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "base/numbers.hpp"

namespace astragal {

/// Data in no particular format. Rule sets read and write trees, and formats/ turns them into TOML
/// and JSON, so neither knows the other.
struct Tree {
    using List = std::vector<Tree>;
    using Table = std::vector<std::pair<std::string, Tree>>;

    std::variant<Table, List, bool, std::int64_t, Decimal, std::string> value{};
    Place place{};

    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&value);
    }

    /// The entry of a table under any spelling of `key`, or null.
    [[nodiscard]] const Tree* find(std::string_view key) const;
    [[nodiscard]] Tree* find(std::string_view key);

    /// Gives a table's `key` a value, in place of any that it had.
    void set(std::string_view key, Tree entry);

    /// Removes an entry of a table, and gives it.
    std::optional<Tree> take(std::string_view key);

    [[nodiscard]] std::vector<std::string> keys() const;

    /// A single value as a user would type it. Refuses a list or a table.
    [[nodiscard]] std::string text() const;
};

/// "outer.key", or "key" at the top.
std::string path_to(std::string_view outer, std::string_view key);

}  // namespace astragal
