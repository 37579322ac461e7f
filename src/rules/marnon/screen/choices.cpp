#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/marnon/actions/train.hpp"
#include "rules/marnon/screen/ground.hpp"
#include "rules/marnon/screen/objections.hpp"
#include "rules/marnon/screen/orders.hpp"

namespace astragal::marnon {
namespace {

/// Gathers a unit's legal orders of each kind that is in season.
class Survey {
public:
    /// Unless `is_full`, it stops at one order of each kind, which varies from turn to turn.
    Survey(const Outlook& outlook, UnitId id, bool is_full)
        : outlook_(&outlook), id_(id), is_full_(is_full) {}

    void add_to(std::vector<Order>& orders) const {
        if (why_no_orders(*outlook_, id_)) return;
        boost::mp11::mp_for_each<Order>([&]<class Kind>(const Kind& kind) {
            if (!is_in_season<Kind>(outlook_->calendar().phase)) return;
            const std::size_t pieces =
                outlook_->setup().first_engine() + outlook_->open().engines.size();
            if constexpr (requires { kind.target; }) {
                add(orders, pieces,
                    [&](std::size_t i) { return Kind{id_, static_cast<UnitId>(i)}; });
            } else if constexpr (std::is_same_v<Kind, Take>) {
                add(orders, count_of<Kit>,
                    [&](std::size_t i) { return Take{id_, every<Kit>.at(i)}; });
            } else if constexpr (std::is_same_v<Kind, Build>) {
                add(orders, count_of<Gear>,
                    [&](std::size_t i) { return Build{id_, every<Gear>.at(i)}; });
            } else if constexpr (requires { kind.to; } || std::is_same_v<Kind, Deploy>) {
                const std::array places = places_to_try();
                add(orders, places.size(),
                    [&](std::size_t i) { return Kind{id_, Point::at(places.at(i))}; });
            } else if constexpr (requires { kind.unit; }) {
                add(orders, 1, [&](std::size_t) { return Kind{id_}; });
            }
        });
    }

private:
    template <class Make>
    void add(std::vector<Order>& orders, std::size_t count, Make make) const {
        const std::size_t first =
            is_full_ ? 0
                     : 7 * static_cast<std::size_t>(outlook_->calendar().turn) + 5 * index_of(id_);
        for (std::size_t i = 0; i < count; ++i) {
            const Order order = make((first + i) % count);
            if (why_not_order(*outlook_, order)) continue;
            orders.push_back(order);
            if (!is_full_) return;
        }
    }

    /// A short way in each direction, and the middle of the castle.
    [[nodiscard]] std::array<Vec, 5> places_to_try() const {
        const Terrain& table = outlook_->setup().terrain;
        const Base base = footprint(*outlook_, id_);
        const auto step = [&](Vec way) {
            const Vec place = base.centre + way * (base.radius + 4);
            return Vec{std::clamp(place.x, 0.0, table.width.value()),
                       std::clamp(place.y, 0.0, table.depth.value())};
        };
        return {step(base.forward), step(base.right()), step(-base.forward), step(-base.right()),
                outlook_->setup().keep};
    }

    const Outlook* outlook_;
    UnitId id_;
    bool is_full_;
};

std::string advice_for(const Outlook& outlook) {
    const bool is_garrison = outlook.side() == outlook.setup().garrison;
    if (outlook.calendar().phase == Phase::train) {
        return "Spend your budget. Cannon, casks, axes and mining tools must be bought; all else "
               "can also be built in the field.";
    }
    if (outlook.calendar().phase == Phase::deployment) {
        return fmt::format(
            "Rearrange your units if you like. Have them crew your engines, {}take "
            "gear from your stores.",
            is_garrison ? "man the walls, and " : "and ");
    }
    return fmt::format(
        "{}Orders are secret, and stand until they are done. Wait, and time passes "
        "until something happens.",
        outlook.is_night() ? "By night nobody shoots, batters or climbs. " : "");
}

std::string question_for(const Outlook& outlook) {
    const Calendar& now = outlook.calendar();
    if (now.phase == Phase::train) return "Buy your train, then type done.";
    if (now.phase == Phase::deployment) return deployment_question(true);
    return fmt::format("Turn {}, {}: give orders, then type done for one turn, or wait.", now.turn,
                       name_of(now.phase));
}

/// What must be bought stays among the choices for `build`, so that a page can say why it is
/// refused.
template <class Kind>
Usage usage_for(const RuleData& rules) {
    Usage usage = usage_of<Kind>();
    if constexpr (std::is_same_v<Kind, Buy>)
        std::erase(usage.slots.front().choices, name_of(Gear::barricade));
    if constexpr (std::is_same_v<Kind, Build>) {
        std::vector<std::string> bought;
        for (const Gear gear : every<Gear>) {
            if (rules.bought_only.has(gear)) bought.push_back(name_of(gear));
        }
        if (!bought.empty())
            usage.typing = fmt::format("these must be bought instead: {}", fmt::join(bought, ", "));
    }
    return usage;
}

/// False for a kind of order that a side can never give in this siege.
template <class Kind>
bool is_for(const Outlook& outlook) {
    const Setup& setup = outlook.setup();
    const bool is_garrison = outlook.side() == setup.garrison;
    if (std::is_same_v<Kind, Drop>) return is_garrison;
    if (std::is_same_v<Kind, Storm> || std::is_same_v<Kind, Batter>) return !is_garrison;
    if (std::is_same_v<Kind, Escape>) return is_garrison && setup.relief;
    if (std::is_same_v<Kind, Douse>) return setup.has_water[outlook.side()];
    if (std::is_same_v<Kind, Fill>)
        return std::ranges::count(setup.works, Part::moat, &Fortification::part) > 0;
    return true;
}

}  // namespace

Prompt prompt_for(const Outlook& outlook) {
    Prompt prompt{question_for(outlook), advice_for(outlook)};
    const Phase phase = outlook.calendar().phase;
    boost::mp11::mp_for_each<Order>([&]<class Kind>(const Kind&) {
        if (is_in_season<Kind>(phase) && is_for<Kind>(outlook))
            prompt.usages.push_back(usage_for<Kind>(outlook.rules()));
    });
    if (phase == Phase::train) prompt.shop = shop_for(outlook);
    for (const UnitId id : outlook.present(outlook.side())) {
        // A unit that is busy can take a new order, but is not in want of one.
        if (outlook.job(id).errand != Errand::stand || outlook.mine_of(id) != nullptr) continue;
        std::vector<Order> orders;
        Survey(outlook, id, true).add_to(orders);
        for (const Order& order : orders) add_option(prompt.options, id, order, std::nullopt);
    }
    return prompt;
}

std::vector<Order> choices_for(const Outlook& outlook) {
    std::vector<Order> orders;
    const Phase phase = outlook.calendar().phase;
    if (phase == Phase::train) {
        for (const Gear gear : every<Gear>) {
            const int count = outlook.own().bought[gear] + 1;
            if (count <= Quantity::most && !why_not_buy(outlook, gear, count))
                orders.emplace_back(Buy{gear, {count}});
        }
    }
    for (const UnitId id : outlook.present(outlook.side())) {
        if (!outlook.has_been_ordered(id)) Survey(outlook, id, false).add_to(orders);
    }
    orders.emplace_back(Done{});
    if (is_in_season<Wait>(phase)) orders.emplace_back(Wait{});
    return orders;
}

}  // namespace astragal::marnon
