#include "engine/wire/requested_armies.hpp"

#include "engine/wire/forms.hpp"
#include "engine/wire/workshop.hpp"

namespace astragal {

RequestedArmies::RequestedArmies(const protocol::Armies& form)
    : RequestedArmies(form, army_file_in(form.first, "first")) {}

RequestedArmies::RequestedArmies(const protocol::Armies& form, const ArmyFile& first)
    : book(rulebook_in(*first.set, form.house)) {
    armies[Side::first] = muster_army(first, book);
    armies[Side::second] =
        form.second ? muster_army(army_file_in(*form.second, "second"), book) : armies[Side::first];
}

}  // namespace astragal
