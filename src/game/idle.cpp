#include "game/idle.hpp"

#include "dice/seeded_dice.hpp"

namespace astragal {

std::vector<Event> idle_notes(const Situation& situation) {
    SeededDice dice({0});
    std::vector<Event> steps;
    Log log(steps);
    situation.run(dice, log);
    std::erase_if(steps, [](const Event& step) {
        return step.text.find(has_no_effect) == std::string::npos;
    });
    return steps;
}

}  // namespace astragal
