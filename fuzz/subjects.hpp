#pragma once

#include "formats/scenario_file.hpp"

// What the targets work on. An input's first byte picks one of them.

namespace astragal::fuzz {

template <class Items>
const auto& picked(const Items& items, std::string_view& input) {
    if (input.empty()) refuse("the input is empty");
    const auto index = static_cast<unsigned char>(input.front());
    input.remove_prefix(1);
    return items[index % items.size()];
}

/// An input that picks the subject with that index.
std::string picking(std::size_t index, std::string_view rest);

const std::vector<Rulebook>& rulebooks();
const std::vector<Procedure>& procedures();

/// Each shipped scenario, on screen and on a real table.
const std::vector<Opening>& openings();
Opening copy_of(const Opening& opening);

/// The start of a game: the drill's orders, or at a real table some of the umpire's.
std::vector<std::string> first_commands(const Opening& opening, std::size_t most);

/// Throws if an invariant is broken.
void require_sound(const Game& game);

/// Gives a game a few of the drill's orders, all of which must be legal.
void play_a_little(const Game& start);

}  // namespace astragal::fuzz
