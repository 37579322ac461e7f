#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/rulebook.hpp"
#include "formats/toml.hpp"
#include "game/quartermaster.hpp"

// Each formula's rates are pinned by a house rule, so that a new fit changes no answer here.

namespace astragal::test {
namespace {

class PriceList {
public:
    PriceList(std::string_view rules, const std::string& house)
        : book_(find_rule_set(rules), {parse_toml({"house", house})}) {}

    [[nodiscard]] Price price(const std::string& keys) const {
        const Tree file = parse_toml({"army", "unit = { name = 'Unit', " + keys + " }"});
        return book_.rules().quartermaster()->inspect(*file.find("unit")).price;
    }
    [[nodiscard]] std::string working(const std::string& keys) const {
        return price(keys).working();
    }
    [[nodiscard]] std::vector<std::string> types() const {
        return book_.data().find("troops")->keys();
    }

private:
    Rulebook book_;
};

constexpr const char* successors_rates = R"(
    [points]
    phalanx = 1
    peltasts = 0.5
    cavalry = 2
    elephant = 3
    engine = 1.5
    armour = 0.1
    move = 0.05
    shock = 0.25
    romphaia = 0.3
    shot = 0.9
    engine-shot = 0.6
)";

TEST(Points, SuccessorsPayForEachWoundAndFigure) {
    const PriceList list("successors", successors_rates);
    // Armour 5 and 4 is 3 above 6: 32 x 3 x 0.1 = 9.6. The move is 32 x 6 x 0.05 = 9.6.
    EXPECT_EQ(list.working("troop = 'phalangites-1', figures = 32"),
              "32 phalanx + 10 armour + 10 move = 52");
    // 8 x 4 x 0.1 = 3.2, and 8 x 9 x 0.05 = 3.6.
    EXPECT_EQ(list.working("troop = 'heavy-cavalry', figures = 8"),
              "16 cavalry + 3 armour + 4 move + 2 shock = 25");
    // Two have 8 wounds: 8 x 6 x 0.1 = 4.8, and 2 x 9 x 0.05 = 0.9.
    EXPECT_EQ(list.working("troop = 'elephants', figures = 2"),
              "24 elephant + 5 armour + 1 move = 30");
    EXPECT_EQ(list.working("troop = 'hoplites', figures = 48, divisions = true"),
              "48 phalanx + 14 armour + 14 move = 76");
}

TEST(Points, SuccessorsPayForThoseWhoCanShoot) {
    const PriceList list("successors", successors_rates);
    // The front rank of 6 kills 2 over 6 inches: 12 x 0.9 = 10.8.
    EXPECT_EQ(list.working("troop = 'thracians', figures = 12"),
              "6 peltasts + 1 armour + 4 move + 4 romphaia + 11 shooting = 26");
    // The crew of 4 kills 2 from 12 to 36 inches: 48 x 0.6 = 28.8.
    EXPECT_EQ(list.working("troop = 'catapult'"), "6 engine + 29 shooting = 35");
}

constexpr const char* classical_hack_rates = R"(
    [points]
    troops = 10
    ballista = 20
    tower = 4
    warship = 9
    commander = 3
    close = 1
    open = 2
    hoplite = 0.25
    shot = 0.04
    ladders = 2
    fascine = 0.5
    heavier = 3
    battery = 5
    sailor = 0.5
    holds = 0.25
    alexander = 7
)";

TEST(Points, ClassicalHackPaysByKindAndForWhatIsAdded) {
    const PriceList list("classical-hack", classical_hack_rates);
    EXPECT_EQ(list.working("troop = 'hoplites', ladders = true, fascines = 8"),
              "10 troops + 12 close order + 3 hoplites + 2 ladders + 4 fascines = 31");
    // 8 figures x a factor of 5 x 12 inches x 0.04 = 19.2.
    EXPECT_EQ(list.working("troop = 'archers'"), "10 troops + 16 open order + 19 bow = 45");
    EXPECT_EQ(list.working("troop = 'battery', weight = 'heavy'"),
              "20 ballista + 6 heavy + 5 battery = 31");
    EXPECT_EQ(list.working("troop = 'tower', weight = 'light'"), "4 tower + 3 room = 7");
    EXPECT_EQ(list.working("troop = 'warship'"), "9 warship + 4 crew + 3 room = 16");
    EXPECT_EQ(list.working("troop = 'alexander'"), "3 commander + 7 Alexander = 10");
}

constexpr const char* marnon_rates = R"(
    [points]
    unarmoured = 2
    half = 2.5
    full = 4
    archers = 0.25
    horse = -0.5
    commander = 5
)";

TEST(Points, MarnonPaysForEachFigure) {
    const PriceList list("marnon", marnon_rates);
    EXPECT_EQ(list.working("figures = 8, armour = 'full', commander = true"),
              "32 full armour + 5 commander = 37");
    EXPECT_EQ(list.working("figures = 12, arms = 'archers'"), "24 unarmoured + 3 bows = 27");
    // 12.5 and -2.5 both go away from 0.
    EXPECT_EQ(list.working("figures = 5, armour = 'half', arms = 'horse'"),
              "13 half armour - 3 horses = 10");
}

constexpr const char* age_of_magic_rates = R"(
    [points]
    par = 35
    normal-morale-percent = 75
    poor-morale-percent = 40
    men = 1
    prowess = 0.4
    shooting = 0.5
    missile = 0.2
    skirmish = 1.5
    mounted = 2
    charge = 0.5
)";

TEST(Points, AgeOfMagicPaysForEachHundredMen) {
    const PriceList list("age-of-magic", age_of_magic_rates);
    // Its prowess is 28 + 22 + 7 + 3 for elite = 60: 3 x 25 x 0.4. A lance adds 6: 3 x 6 x 0.5.
    EXPECT_EQ(
        list.working("men = 300, melee = 28, defence = 22, quality = 'elite', mounted = true, "
                     "weapon = 'lance', leader = { tactics = 5, specialism = 2 }"),
        "3 men + 30 prowess + 6 mounted + 9 charge = 48");
    // 24 is below par, and earns no discount. 4 x 9 x 0.2 = 7.2.
    EXPECT_EQ(list.working("men = 400, melee = 13, missile = 22, defence = 11, order = 'skirmish'"),
              "4 men + 2 shooting + 7 missile + 6 skirmish order = 19");
    // 24 + 17 + 1 for green - 2 for tired = 40, for 9 hundreds or for 4.8.
    const std::string tired = "men = 1200, melee = 24, defence = 17, tiredness = 'tired', ";
    EXPECT_EQ(list.working(tired + "morale = 'normal'"), "9 men + 18 prowess = 27");
    EXPECT_EQ(list.working(tired + "morale = 'poor'"), "5 men + 10 prowess = 15");
}

TEST(Points, NoUnitIsFree) {
    EXPECT_EQ(
        PriceList("age-of-magic", age_of_magic_rates).working("men = 1, melee = 0, defence = 0"),
        "1 to the least price = 1");
    EXPECT_EQ(PriceList("marnon", "points = { unarmoured = 1, horse = -3 }")
                  .working("figures = 2, arms = 'horse'"),
              "2 unarmoured - 6 horses + 5 to the least price = 1");
}

TEST(Points, EveryPublishedTypeHasAPriceOfItsOwn) {
    for (const char* rules : {"successors", "classical-hack"}) {
        const PriceList list(rules, "");
        const std::string figures = std::string_view(rules) == "successors" ? ", figures = 3" : "";
        for (const std::string& type : list.types())
            EXPECT_GT(list.price(fmt::format("troop = '{}'{}", type, figures)).total(), 1) << type;
    }
}

TEST(Points, AnItemHasACeiling) {
    // 1,000 hundreds x 401 x 1,000 would be 401 million.
    const PriceList list("age-of-magic", "points = { par = 0, men = 0, prowess = 1000 }");
    EXPECT_EQ(list.price("men = 100000, melee = 200, defence = 200").total(), 100'000);
}

TEST(Points, ABadRateIsRefused) {
    const auto refusal_has = [](const char* words) {
        return testing::ThrowsMessage<InputError>(testing::HasSubstr(words));
    };
    EXPECT_THAT([] { return PriceList("marnon", "points.half = 1000.5"); },
                refusal_has("points.half: expected -1000 to 1000 points, not 1000.5"));
    EXPECT_THAT([] { return PriceList("marnon", "points.half = 'dear'"); },
                refusal_has("points.half: expected a number"));
}

}  // namespace
}  // namespace astragal::test
