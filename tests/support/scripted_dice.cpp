#include "support/scripted_dice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.hpp"
#include "dice/typed_dice.hpp"

namespace astragal::test {

void require(bool holds, const std::string& otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

void ScriptedDice::require_used() const {
    for (const auto& [who, waiting] : script_) {
        require(waiting.empty(), who + " was not asked for a scripted roll");
    }
}

std::string ScriptedDice::rolled_by(const std::string& who, std::string_view what) const {
    const auto found = asked_.find(who);
    if (found == asked_.end()) return "";
    std::vector<std::string> each;
    for (const Asked& roll : found->second) {
        if (!what.empty() && roll.what != what) continue;
        each.push_back(roll.target == 0 ? fmt::format("{} added", roll.count)
                                        : fmt::format("{} for {}+", roll.count, roll.target));
    }
    return fmt::format("{}", fmt::join(each, ", "));
}

int ScriptedDice::cast(const Roll& roll, std::vector<Face>& faces) {
    const std::string who(roll.label.who.substr(0, roll.label.who.find(' ')));
    asked_[who].push_back({std::string(roll.label.what), roll.count, roll.target});
    if (auto& waiting = script_[who]; !waiting.empty()) {
        try {
            faces = parse_handful(waiting.front(), roll).faces;
        } catch (const InputError& error) {
            require(false, roll.text() + ": " + error.what());
        }
        waiting.pop_front();
    } else {
        faces.assign(static_cast<std::size_t>(roll.count),
                     static_cast<Face>(is_high_(roll) ? roll.sides : 1));
    }
    return roll.read(faces);
}

}  // namespace astragal::test
