#pragma once

#include "armies/recruiter.hpp"

// The `[list]` of an army's file: what the army is picked from, and within what limits.

namespace astragal {

/// What is wrong with a file, a line for each. Unlike Problems, it lets the reader go on.
class Faults {
public:
    /// Runs `work`, and notes its refusal.
    template <class Work>
    void attempt(const Place& place, Work work) {
        try {
            work();
        } catch (const InputError& error) {
            add(place, error.what());
        }
    }

    [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }
    /// Throws an InputError if there are any.
    void raise() const;

private:
    void add(const Place& place, std::string_view refusal);

    std::vector<std::string> lines_;
};

struct UnitOnOffer {
    Recruit unit;
    std::string name;  ///< That by which an army's units are known to be of this entry.
    int least = 0;
    std::optional<int> most{};
};

/// Whatever could not be read is left empty, so that each of the rest keeps its index.
struct PickList {
    std::optional<std::string> name{};
    std::string about{};
    std::optional<int> points{};
    std::vector<std::optional<UnitOnOffer>> units{};
    std::vector<std::optional<ListedCommander>> commanders{};
    Tree::List limits{};  ///< See list_limits.hpp.
};

PickList read_pick_list(const Tree& list, const Recruiter& recruiter, Faults& faults);

/// The name of the list's entry that a unit counts as.
std::string listed_name(const Recruit& unit);

/// What to add to an army's units, to take one.
Tree entry_to_take(const UnitOnOffer& offer);

/// Writes out in full each unit of an army's file that only says what it would `pick` from the
/// list. Refuses any that it cannot, once it has done the others.
void spell_out_picks(Tree& file);

/// The army's own list, or else one that offers each different unit and commander that it has.
Tree list_offering(const ListedArmy& army);

/// Takes the options that they have not taken from its last units, if its file would otherwise be
/// too large to build on. Says so if it does.
Notes shed_excess_options(ListedArmy& army);

/// A table without its empty lists, which stand for whatever is absent.
Tree without_blanks(Tree table);

/// As an army's file has it.
Tree commander_entry(const ListedCommander& commander);

}  // namespace astragal
