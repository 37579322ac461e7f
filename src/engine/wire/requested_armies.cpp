#include "engine/wire/requested_armies.hpp"

#include "engine/wire/forms.hpp"
#include "engine/wire/workshop.hpp"

namespace astragal {
namespace {

std::vector<ArmyFile> files_in(const protocol::Armies& form) {
    std::vector files{army_file_in(form.first, "first")};
    if (form.second) files.push_back(army_file_in(*form.second, "second"));
    return files;
}

}  // namespace

RequestedArmies::RequestedArmies(const protocol::Armies& form)
    : RequestedArmies(files_in(form), house_in(form.house)) {}

RequestedArmies::RequestedArmies(const std::vector<ArmyFile>& files, std::optional<Tree> house)
    : book(rulebook_with(*files.front().set, files, std::move(house))) {
    armies[Side::first] = muster_army(files.front(), book);
    armies[Side::second] = files.size() > 1 ? muster_army(files.back(), book) : armies[Side::first];
}

}  // namespace astragal
