#pragma once

#include "engine/games/room_registry.hpp"
#include "engine/invitation.hpp"
#include "engine/studies/study_queue.hpp"

namespace astragal {

/// The parts of an Engine, which its routes work with.
struct Services {
    Services(Store& store, Executor& executor, MakeInvitation invitations)
        : scheduler(executor), rooms(store, scheduler), make_invitation(std::move(invitations)) {}

    Scheduler scheduler;
    RoomRegistry rooms;
    // Apart, so that a long study of the host's keeps no player waiting, and no player's pushes one
    // of the host's out.
    StudyQueue host_studies{scheduler, Queue::host_studies};
    StudyQueue player_studies{scheduler, Queue::player_studies};
    MakeInvitation make_invitation;
};

}  // namespace astragal
