#pragma once

#include "engine/games/room_registry.hpp"
#include "engine/library/library.hpp"
#include "engine/network.hpp"
#include "engine/studies/study_queue.hpp"

namespace astragal {

/// The parts of an Engine, which its routes work with.
struct Services {
    Services(Store& store, Executor& executor, Network* devices)
        : scheduler(executor), rooms(store, scheduler), library(store), network(devices) {}

    Scheduler scheduler;
    RoomRegistry rooms;
    Library library;
    // Apart, so that a long study of the host's keeps no player waiting, and no player's pushes one
    // of the host's out.
    StudyQueue host_studies{scheduler, Queue::host_studies};
    StudyQueue player_studies{scheduler, Queue::player_studies};
    Network* network;  ///< May be null.
};

}  // namespace astragal
