#pragma once

#include <set>
#include <span>

#include "armies/grid.hpp"
#include "armies/rows.hpp"

namespace astragal {

/// What a heading says, before the other headings and the cells below it are looked at.
struct Meaning {
    /// Of two headings for one key, the surer is read.
    enum class Sureness : std::uint8_t { chosen, usual, likely, ambiguous };

    std::string key{};  ///< Empty if it is not known, or the user leaves it out.
    Sureness sureness = Sureness::usual;
};

/// Every way to head a column under some rules.
class Headings {
public:
    /// Refuses a choice of a key that the rules lack.
    Headings(const Quartermaster& quartermaster, const ColumnChoices& choices);

    /// "Short Range (dice):" is `short-range`. "Cost/fig" is not known.
    [[nodiscard]] Meaning meaning_of(std::string_view heading) const;

    /// How many of a row's cells are known as headings.
    [[nodiscard]] std::size_t count_in(const GridRow& row) const;

    /// Whether a row is mostly headings.
    [[nodiscard]] bool fill(const GridRow& row) const;

    [[nodiscard]] bool has_key(const std::string& key) const;
    [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

    /// Whether the cells under a key are numbers, or nearly so, as "4+" is.
    [[nodiscard]] bool takes_numbers(const std::string& key) const {
        return numbers_.contains(key);
    }

private:
    void learn(const std::string& key, std::string_view headings, Meaning::Sureness sureness);
    [[nodiscard]] Meaning known_as(std::string_view heading) const;

    std::vector<std::string> keys_;
    std::map<std::string, std::string> chosen_;
    std::map<std::string, Meaning> known_;
    std::set<std::string> lengths_;
    std::set<std::string> numbers_;
};

}  // namespace astragal
