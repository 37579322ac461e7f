#include "game/idle.hpp"

namespace astragal {

std::vector<Event> idle_notes(const Situation& situation) {
    std::vector<Event> notes;
    Log log(notes);
    situation.note_idle(log);
    return notes;
}

}  // namespace astragal
