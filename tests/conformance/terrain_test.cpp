#include "conformance/standing_army.hpp"
#include "field/line_of_battle.hpp"

namespace astragal::test {
namespace {

using Outline = std::vector<Point>;

/// Lays obstacles on the ground between two armies, the first of which is to the south.
class Landscaper {
public:
    Landscaper(const Tree& scenario, std::uint64_t seed) : random_({seed, 0, 2}) {
        const auto northings = [&](std::size_t side) {
            std::vector<double> inches;
            const Tree& zone = *scenario.find("sides")->as<Tree::List>()->at(side).find("zone");
            for (const Point corner : from_tree<Outline>(zone)) inches.push_back(corner.y.value());
            return inches;
        };
        width_ = from_tree<Inches>(*scenario.find("table")->find("width")).value();
        south_ = std::ranges::max(northings(0)) + 3;
        north_ = std::ranges::min(northings(1)) - 5;
    }

    std::vector<Outline> block() {
        const double east = middle() + between(10, 18);
        const double west = middle() - between(10, 18);
        return {rectangle({west, south_}, {east, north_})};
    }

    std::vector<Outline> river_with_a_ford() {
        const double ford = between(4, width_ - 18);
        const double bank = between(south_, north_ - 3);
        return {rectangle({0, bank}, {ford, bank + 3}),
                rectangle({ford + between(8, 14), bank}, {width_, bank + 3})};
    }

    /// It opens toward the south.
    std::vector<Outline> pocket() {
        const double west = middle() - between(10, 16);
        const double east = middle() + between(10, 16);
        Outline outline;
        for (const Vec corner : {Vec{west, south_},
                                 {west + 2, south_},
                                 {west + 2, north_ - 2},
                                 {east - 2, north_ - 2},
                                 {east - 2, south_},
                                 {east, south_},
                                 {east, north_},
                                 {west, north_}}) {
            outline.push_back(Point::at(corner));
        }
        return {outline};
    }

    std::vector<Outline> patches() {
        std::vector<Outline> outlines;
        for (const double aside : {-14, -6, 0, 6, 14}) {
            const Vec centre{middle() + aside, between(south_ + 3, north_ - 3)};
            outlines.push_back(
                from_tree<Outline>(*patch_of({}, "", centre, 5, random_).find("outline")));
        }
        return outlines;
    }

private:
    [[nodiscard]] double middle() const { return width_ / 2; }
    double between(double least, double most) {
        return std::round(least + (most - least) * random_.below(101) / 100);
    }

    RandomStream random_;
    double width_;
    double south_;
    double north_;
};

class EveryLandscape : public testing::TestWithParam<std::string> {};

TEST_P(EveryLandscape, AFarStrongerArmyBeatsAStillOneBehindTerrainNineTimesInTen) {
    const Rulebook book(find_rule_set(GetParam()));
    ListedArmy picket = example_army(book, 1);
    picket.units.resize(1);
    const Tree open_ground = quick_battle({{example_army(book, 2), picket}}, book, 7).scenario;
    const Tree::List trials = facts_about(book.set(), "terrain-trials");
    ASSERT_EQ(trials.empty(), open_ground.find("table") == nullptr);

    for (const Tree& trial : trials) {
        for (const auto& [shape, lay] : {std::pair{"block", &Landscaper::block},
                                         {"ford", &Landscaper::river_with_a_ford},
                                         {"pocket", &Landscaper::pocket},
                                         {"patches", &Landscaper::patches}}) {
            int wins = 0;
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                Tree scenario = open_ground;
                if (const Tree* turns = trial.find("turns")) scenario.set("turns", *turns);
                auto& areas = std::get<Tree::List>(scenario.find("table")->find("areas")->value);
                Landscaper landscaper(scenario, seed);
                for (const Outline& outline : (landscaper.*lay)())
                    areas.push_back(
                        table_of({{"ground", *trial.find("ground")}, {"outline", outline}}));
                const Opening opening = open_scenario({shape, file_text(book.set(), scenario)});
                wins += winner_against_a_standing_army(*opening.game, PlayerKind::drill, seed) ==
                                Side::first
                            ? 1
                            : 0;
            }
            EXPECT_GE(wins, 9) << shape << " of " << trial.find("ground")->text();
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryLandscape, each_named_in(rule_sets()), as_test_name);

}  // namespace
}  // namespace astragal::test
