#pragma once

#include <set>

#include "armies/pick_list.hpp"

// The words by which a limit picks out units.

namespace astragal {

/// A word with no prefix is of the first of these groups that has it.
enum class WordGroup : std::uint8_t { kind, entry, type, option, rule };
BOOST_DESCRIBE_ENUM(WordGroup, kind, entry, type, option, rule)

struct UnitWord {
    WordGroup group{};
    std::string name;  ///< "heavy-cavalry"
    std::string text;  ///< In a sentence: "heavy cavalry", "units with Bows".

    /// With its group, in one spelling: "type:heavy-cavalry".
    [[nodiscard]] std::string key() const;
};

class UnitWords {
public:
    UnitWords(const PickList& list, const Form& unit_form);

    /// Lets a limit name the army's own units and their options, though its list does not.
    void add_those_of(const Recruit& unit);

    /// Refuses an unknown word.
    [[nodiscard]] const UnitWord& find(std::string_view word) const;
    /// The shortest that `find` takes for it.
    [[nodiscard]] std::string spelling(const UnitWord& word) const;
    [[nodiscard]] std::span<const UnitWord> all() const { return words_; }

private:
    void add(WordGroup group, const std::string& name, std::string text);
    [[nodiscard]] const UnitWord* look_up(std::string_view word) const;

    std::vector<UnitWord> words_;
    std::map<std::string, std::size_t> by_key_;
};

/// The keys of the words that fit it.
std::set<std::string> keys_fitting(const Recruit& unit);
std::set<std::string> keys_fitting(const ListedCommander& commander);

/// The narrowest of its kinds: "cavalry".
std::string kind_of(const Recruit& unit);

}  // namespace astragal
