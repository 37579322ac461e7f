#pragma once

#include <map>

#include "formats/rulebook.hpp"
#include "game/quartermaster.hpp"

namespace astragal {

/// Makes units of the entries in an army's file. Whatever an entry only repeats of its published
/// type is left out of the unit's own, so that house rules on the type reach it, here and in any
/// scenario that it joins.
class Recruiter {
public:
    /// `army` is all that names the special rules and types that its units need, and
    /// `own_rules` those that its file defines or changes.
    Recruiter(const Rulebook& book, const Tree& army, const Tree& own_rules);
    /// For a side of a scenario, whose units mean each value that they give.
    explicit Recruiter(const Rulebook& book);

    /// Refuses a bad entry.
    [[nodiscard]] Recruit recruit(const Tree& listed) const;
    /// What each of its options would be laid over.
    [[nodiscard]] Tree base_for_options(const Tree& listed) const;

    [[nodiscard]] const Quartermaster& quartermaster() const { return *quartermaster_; }
    [[nodiscard]] const Form& form() const { return form_; }

private:
    [[nodiscard]] std::vector<std::string> repeated_keys(const Tree& entry) const;

    std::shared_ptr<const Quartermaster> quartermaster_;
    std::shared_ptr<const Quartermaster> published_;  ///< Null if nothing is to be left out.
    Form form_;
    /// By the values that an entry gives, since most units have the same as another.
    mutable std::map<std::string, std::vector<std::string>> repeated_;
};

/// The same, with every value taken as it stands.
Recruit recruit(const Tree& listed, const Quartermaster& quartermaster);

/// As in its army's file.
const Tree& listed_entry(const Recruit& unit);

/// Each key of a unit's entry with the value that holds for it, as far as the rules tell.
Tree values_in_force(const Recruit& unit, const Recruiter& recruiter);

}  // namespace astragal
