#include "rules/marnon/actions/train.hpp"

#include "base/text.hpp"

namespace astragal::marnon {
namespace {

std::string help_for(Gear gear, const Setup& setup) {
    const RuleData& rules = *setup.rules;
    const auto artillery = [&](Weapon weapon, std::string_view use) {
        return fmt::format("{}; reaches {}, crew of {}", use, rules.of(weapon).reach,
                           rules.of(weapon).crew.value);
    };
    switch (gear) {
        case Gear::rope: return "unarmoured men climb it, slowly";
        case Gear::ladder: return "one man at a time fights at its top";
        case Gear::siege_axe: return "cuts through gates and palisades";
        case Gear::stake: return "one for each file stops horse";
        case Gear::pavise: return fmt::format("cover for {} men", rules.crews.pavise.value);
        case Gear::cat:
            return fmt::format("cover for {} men, and a roof over them", rules.crews.cat.value);
        case Gear::mining_tools: return "for one unarmoured man; the enemy never sees them";
        case Gear::ram:
            return fmt::format("best against a gate; crew of {}", rules.crews.ram.value);
        case Gear::siege_tower:
            return fmt::format("{}\" high; {} men fight from it", setup.tower_inches,
                               rules.fronts.siege_tower.value);
        case Gear::ballista: return artillery(Weapon::ballista, "shoots men");
        case Gear::catapult:
            return artillery(Weapon::catapult, "crushes men, and wears down walls");
        case Gear::cannon: return artillery(Weapon::cannon, "breaches walls, but not in the wet");
        case Gear::cask: return "burning oil for gates and men; its wagon is free";
        case Gear::barricade: break;
    }
    return {};
}

void set_out(Scene& scene, Engine engine) {
    engine.stance = scene.stance(scene.setup().armies[engine.side].front());
    const UnitId id = scene.engine_id(scene.open().engines.size());
    scene.open().engines.push_back(engine);
    scene.log.note(RuleIds{ma(22)}.add_if(engine.casks > 0, ma(21)), "The train of {} brings {}.",
                   scene.setup().sides[engine.side], scene.name(id));
}

}  // namespace

int points_spent(const Outlook& outlook) {
    int points = 0;
    for (const Gear gear : every<Gear>)
        points += outlook.own().bought[gear] * outlook.setup().price_of(gear);
    return points;
}

int pieces_for(Gear gear, int count, const RuleData& rules) {
    if (gear == Gear::cask) return (count + rules.crews.wagon_casks - 1) / rules.crews.wagon_casks;
    return machine_of(gear) ? count : 0;
}

std::optional<std::string> why_not_buy(const Outlook& outlook, Gear gear, int count) {
    constexpr int most_pieces = 25;
    if (gear == Gear::barricade) return "a barricade is built in place, and is not bought (MA-21)";
    const Setup& setup = outlook.setup();
    const int more = count - outlook.own().bought[gear];
    const int total = points_spent(outlook) + more * setup.price_of(gear);
    if (total > setup.budgets[outlook.side()]) {
        return fmt::format("with {} the train would cost {} points, and the budget is {} (MA-22)",
                           quantity_text(gear, count), total, setup.budgets[outlook.side()]);
    }
    int pieces = 0;
    for (const Gear each : every<Gear>)
        pieces += pieces_for(each, each == gear ? count : outlook.own().bought[each], *setup.rules);
    if (pieces > most_pieces)
        return fmt::format("a train may have {} engines and wagons (MA-39)", most_pieces);
    return std::nullopt;
}

void buy(Scene& scene, Side side, Gear gear, int count) {
    Secrets& secrets = scene.secrets(side);
    secrets.stores[gear] += count - std::exchange(secrets.bought[gear], count);
    scene.log
        .note({ma(22)}, "The train has {}: {} of {} points are spent.", quantity_text(gear, count),
              points_spent(scene.outlook(side)), scene.setup().budgets[side])
        .only_for(side);
}

Shop shop_for(const Outlook& outlook) {
    const Setup& setup = outlook.setup();
    Shop shop{{}, points_spent(outlook), setup.budgets[outlook.side()]};
    for (const Gear gear : every<Gear>) {
        if (gear == Gear::barricade) continue;
        const int price = setup.price_of(gear);
        const int bought = outlook.own().bought[gear];
        shop.wares.push_back({name_of(gear), help_for(gear, setup), price, bought});
    }
    return shop;
}

void set_out_trains(Scene& scene) {
    for (const Side side : both_sides) {
        for (const Gear gear : every<Gear>) {
            const auto machine = machine_of(gear);
            int& left = scene.secrets(side).stores[gear];
            while (machine && left > 0) {
                const int casks =
                    gear == Gear::cask ? std::min<int>(left, scene.rules().crews.wagon_casks) : 0;
                left -= std::max(casks, 1);
                set_out(scene, {.machine = *machine, .side = side, .casks = casks});
            }
        }
    }
}

int Cost::resolve(const RuleData& rules, Dice& /*dice*/, Log& log) const {
    int points = 0;
    for (std::size_t index = 0; const auto& [item, price] : rules.prices) {
        const int count = counts.at(index++);
        if (count > 0) log.note({ma(22)}, "{}: {} at {}.", item, count, price.value);
        points += count * price;
    }
    log.note({ma(22)}, "That comes to {}.", Count{points, "point"});
    return points;
}

Heading Cost::heading() {
    return {"cost", "The price of a train or a castle.",
            "catapult=2 ladder=4 siege-tower-inches=5"};
}

void Cost::describe(FactList& facts, const RuleData& rules) {
    counts.resize(rules.prices.size());
    for (std::size_t index = 0; const auto& [item, price] : rules.prices) {
        facts.number(item, counts[index++], fmt::format("{} each", Count{price, "point"}),
                     {0, 10'000}, 0);
    }
}

}  // namespace astragal::marnon
