#pragma once

#include "formats/scenario_file.hpp"

namespace astragal {

/// A scenario and its house rules, from which variants are made.
///
/// A path names a value: `turns`, `Ptolemy.Phalanx.figures`, `house.victory.beaten-percent`. An
/// item of a list goes by its name or its number from 1, and `sides` and `units` can be left out.
class Draft {
public:
    struct Setting {
        std::string path;
        std::string value;
    };

    /// A line of a side's order of battle.
    struct Entry {
        Side side;
        std::size_t index;
        std::string name;
    };

    /// Refuses a bad file, listing its problems.
    Draft(Source scenario, std::optional<Tree> house);

    /// "raphia.toml with club.toml"
    [[nodiscard]] std::string name() const;
    [[nodiscard]] const std::shared_ptr<const Opening>& opening() const { return opening_; }

    /// Every number that is written out, in the scenario and then in the rules.
    [[nodiscard]] std::vector<Setting> settings() const;
    /// Refuses an unknown path, or a value that the scenario or the rules will not take.
    [[nodiscard]] std::shared_ptr<const Opening> with(std::string_view path,
                                                      const Tree& value) const;

    [[nodiscard]] std::vector<Entry> entries() const;
    /// Refuses if the scenario cannot do without it.
    [[nodiscard]] std::shared_ptr<const Opening> without(const Entry& entry) const;

private:
    [[nodiscard]] std::shared_ptr<const Opening> opened(Tree file, Tree data) const;

    std::string house_name_;
    std::shared_ptr<const Opening> opening_;
    Tree file_;  ///< Without its house rules, which are in the opening's data.
};

}  // namespace astragal
