#include "rules/marnon/ai/shopping.hpp"

#include "rules/marnon/actions/build.hpp"
#include "rules/marnon/actions/train.hpp"
#include "rules/marnon/ai/hands.hpp"
#include "rules/marnon/ai/tidings.hpp"

namespace astragal::marnon {
namespace {

struct Want {
    Gear gear;
    int count;
};
using Wants = std::array<Want, 5>;

/// In the order of Plan. The first of each is in no later list.
constexpr std::array<Wants, 4> trains{{
    {{{Gear::siege_tower, 2},
      {Gear::ladder, 6},
      {Gear::rope, 4},
      {Gear::pavise, 4},
      {Gear::ladder, 12}}},
    {{{Gear::cask, 2}, {Gear::ram, 1}, {Gear::cat, 4}, {Gear::siege_axe, 6}, {Gear::pavise, 8}}},
    {{{Gear::cannon, 2},
      {Gear::catapult, 1},
      {Gear::pavise, 10},
      {Gear::rope, 3},
      {Gear::ladder, 6}}},
    {{{Gear::mining_tools, 22},
      {Gear::catapult, 1},
      {Gear::pavise, 6},
      {Gear::stake, 4},
      {Gear::ladder, 6}}},
}};

/// The garrison's. The first of each is in no later list.
constexpr std::array<Wants, 2> armouries{{
    {{{Gear::ballista, 1},
      {Gear::mining_tools, 6},
      {Gear::cask, 2},
      {Gear::mining_tools, 8},
      {Gear::cask, 4}}},
    {{{Gear::cask, 3},
      {Gear::mining_tools, 8},
      {Gear::catapult, 1},
      {Gear::cask, 4},
      {Gear::cannon, 1}}},
}};

std::span<const Wants> lists_for(const Outlook& outlook) {
    return outlook.side() == outlook.setup().garrison ? std::span<const Wants>(armouries) : trains;
}

/// Nothing if no more of it can be afforded or used, or is wanted.
std::optional<Buy> most_of(const Outlook& outlook, Want want) {
    CountOfEach<Gear> train = outlook.own().bought;
    for (int count = want.count; count > outlook.own().bought[want.gear]; --count) {
        train[want.gear] = count;
        if (has_hands_for(outlook, train) && !why_not_buy(outlook, want.gear, count))
            return Buy{want.gear, {count}};
    }
    return std::nullopt;
}

/// A rush that fails leaves only ladders, so men who cannot build those trust to guns if they can.
bool can_risk_a_rush(const Outlook& outlook) {
    const auto can_build = [&](UnitId id) { return !why_not_work(outlook, id); };
    return has_men_to_spare(outlook) &&
           (std::ranges::any_of(outlook.present(outlook.side()), can_build) ||
            !most_of(outlook, {Gear::cannon, 1}));
}

/// Nothing if the list does not suit the army, or the castle.
std::optional<Buy> first_purchase(const Outlook& outlook, const Wants& wants) {
    const Gear gear = wants.front().gear;
    const Tidings tidings(outlook);
    const bool is_for_gate = gear == Gear::cask && outlook.side() != outlook.setup().garrison;
    if (is_for_gate ? !tidings.gate : tidings.walls.empty()) return std::nullopt;
    if ((is_for_gate || gear == Gear::siege_tower) && !can_risk_a_rush(outlook))
        return std::nullopt;
    return most_of(outlook, wants.front());
}

std::optional<std::size_t> list_begun(const Outlook& outlook, std::span<const Wants> lists) {
    const auto is_begun = [&](const Wants& wants) {
        return outlook.own().bought[wants.front().gear] > 0;
    };
    const auto begun = std::ranges::find_if(lists, is_begun);
    if (begun == lists.end()) return std::nullopt;
    return static_cast<std::size_t>(begun - lists.begin());
}

}  // namespace

std::optional<Plan> plan_of(const Outlook& outlook) {
    const auto begun = list_begun(outlook, trains);
    return begun ? std::optional(static_cast<Plan>(*begun)) : std::nullopt;
}

std::vector<Order> first_purchases(const Outlook& outlook) {
    std::vector<Order> purchases;
    for (const Wants& wants : lists_for(outlook)) {
        if (const auto buy = first_purchase(outlook, wants)) purchases.emplace_back(*buy);
    }
    return purchases;
}

Order next_purchase(const Outlook& outlook, RandomStream& random) {
    const std::span<const Wants> lists = lists_for(outlook);
    const auto begun = list_begun(outlook, lists);
    if (!begun) {
        const std::vector<Order> firsts = first_purchases(outlook);
        if (firsts.empty()) return Done{};
        return firsts[random.below(static_cast<std::uint32_t>(firsts.size()))];
    }
    for (const Want& want : lists[*begun]) {
        if (const auto buy = most_of(outlook, want)) return *buy;
    }
    return Done{};
}

}  // namespace astragal::marnon
