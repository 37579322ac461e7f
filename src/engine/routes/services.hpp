#pragma once

#include "engine/games/room_registry.hpp"
#include "engine/guests/guests.hpp"
#include "engine/library/library.hpp"
#include "engine/network.hpp"
#include "engine/studies/study_queue.hpp"

namespace astragal {

/// The parts of an Engine, which its routes work with.
struct Services {
    Services(Store& files, Executor& executor, Network* devices)
        : store(&files),
          scheduler(executor),
          rooms(files, scheduler),
          library(files),
          guests(files),
          studies(files),
          network(devices) {}

    Store* store;
    Scheduler scheduler;
    RoomRegistry rooms;
    Library library;
    Guests guests;
    std::mutex merging;  ///< Held while a backup, or a browser's record, is taken in.
    StudyArchive studies;
    // Apart, so that a long study of the host's keeps no player waiting, and no player's pushes one
    // of the host's out.
    StudyQueue host_studies{scheduler, Queue::host_studies, &studies};
    StudyQueue player_studies{scheduler, Queue::player_studies};
    Network* network;  ///< May be null.
};

}  // namespace astragal
