#include "rules/hail_caesar/model/rule_data.hpp"

#include "game/rule_data_reader.hpp"

namespace astragal::hail_caesar {

RuleData RuleData::read(const Tree& tree) {
    auto data = read_rule_data<RuleData>(tree, vocabulary());
    for (std::size_t type = 0; auto& entry : data.troops) entry.second.type = type++;
    Problems problems;
    const Tree& command = *tree.find("command");
    if (data.command.blunders.size() != 6) {
        problems.add(command.find("blunders")->place,
                     "command.blunders: expected one for each face of a d6");
    }
    if (data.command.distance_step < 1_in) {
        problems.add(command.find("distance-step")->place,
                     "command.distance-step: it must be 1 or more");
    }
    problems.attempt({}, [&] { return data.specials.set_of(data.points.as_the_save); });
    problems.raise();
    return data;
}

Profile resized(Profile profile, Size size, const RuleData& rules) {
    if (size == profile.size) return profile;
    const auto change_for = [&](Size which) {
        if (which == Size::standard) return SizeChange{{0}, {0}, {0}, {0}, {100}};
        return which == Size::small ? rules.sizes.small : rules.sizes.large;
    };
    const SizeChange from = change_for(profile.size);
    const SizeChange to = change_for(size);
    const auto shift = [&](int value, Change SizeChange::* stat, int most) {
        // A smaller unit never loses its last die.
        return std::clamp(value - from.*stat + to.*stat, std::min(value, 1), most);
    };
    profile.size = size;
    profile.clash = {shift(profile.clash, &SizeChange::clash, most_dice)};
    profile.sustained = {shift(profile.sustained, &SizeChange::sustained, most_dice)};
    // HC-56: no size gives missiles to a unit that has none.
    const auto [support, shooting] = profile.short_range;
    const bool is_unarmed = shooting == 0 && (support > 0 || profile.is_artillery());
    profile.short_range = {shift(support, &SizeChange::short_range, most_dice),
                           is_unarmed ? 0 : shift(shooting, &SizeChange::short_range, most_dice)};
    profile.stamina = {shift(profile.stamina, &SizeChange::stamina, most_stamina)};
    profile.width = {profile.width * to.width_percent / from.width_percent};
    return profile;
}

}  // namespace astragal::hail_caesar
