#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "armies/survivors.hpp"
#include "armies/uses.hpp"
#include "dice/seeded_dice.hpp"
#include "formats/toml.hpp"

namespace astragal::test {

/// A quick battle between two armies' files, whose losses a test decides.
class StagedBattle {
public:
    StagedBattle(const std::string& first, const std::string& second, Venue venue,
                 std::uint64_t seed = 1) {
        const std::array files{army_in({"first.toml", first}), army_in({"second.toml", second})};
        const Rulebook book = rulebook_with(*files[0].set, files);
        const QuickBattle battle =
            quick_battle({{muster_army(files[0], book), muster_army(files[1], book)}}, book, seed);
        opening_.emplace(open_scenario({"battle.toml", file_text(book.set(), battle.scenario)},
                                       std::nullopt, venue));
        game_ = opening_->game->clone();
    }

    [[nodiscard]] Game& game() const { return *game_; }
    [[nodiscard]] const Opening& opening() const { return *opening_; }

    /// As the umpire of a real table.
    void order(const std::string& command) const {
        SeededDice dice({1});
        Log unheard;
        game_->apply(Side::first, game_->parse(command), dice, unheard);
    }

    /// `facts` are such as "figures=3 status=routing". At a table the umpire enters them, and on
    /// screen they are put into the state, as a line of a save would.
    void amend(const std::string& unit, const std::string& facts) const {
        const UnitNames& names = game_->scenario().names;
        const UnitId id = names.find(unit);
        if (opening_->venue == Venue::table) {
            const char* verb = game_->scenario().has_game_master ? "edit" : "correct";
            return order(fmt::format("{} {} {}", verb, names.handle(id), facts));
        }
        Tree values;
        for (const std::string_view fact : split(facts))
            values.set(split(fact, "=").front(), {std::string(split(fact, "=").back())});
        const char* part = game_->state().find("roster") != nullptr ? "roster" : "open";
        const Tree units = table_of({{std::to_string(index_of(id)), values}});
        game_->restore(table_of({{part, table_of({{"units", units}})}}));
    }

    [[nodiscard]] RosterEntry entry(const std::string& unit) const {
        const Picture picture = game_->whole_picture();
        return *std::ranges::find(picture.entries, game_->scenario().names.find(unit),
                                  &RosterEntry::unit);
    }

    [[nodiscard]] Survivors survivors(Side side, std::string_view share = "none") const {
        return survivors_of(*opening_, *game_, side, Recuperation::parse(share));
    }

private:
    std::optional<Opening> opening_;
    std::unique_ptr<Game> game_;
};

inline std::string army_text(std::string_view rules, std::string_view name, std::string_view body) {
    return fmt::format("format = 1\nrules = '{}'\nname = '{}'\n{}\n", rules, name, body);
}

/// Reads an army's file as the commands do.
inline ListedArmy army_from(const std::string& toml) {
    const std::array files{army_in({"army.toml", toml})};
    return read_army(files[0], rulebook_with(*files[0].set, files));
}

}  // namespace astragal::test
