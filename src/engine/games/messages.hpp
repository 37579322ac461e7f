#pragma once

#include "engine/games/match.hpp"
#include "engine/wire/fields.hpp"

// What a page may send over its socket, and the Status that it is sent.

namespace astragal {

/// The refusal of an act that answers an earlier revision.
class Stale : public InputError {
public:
    using InputError::InputError;
};

/// The answer, if the message is a question.
std::optional<json::value> answer_question(const Match& match, Role role, const Fields& message);

/// Refuses any other message that is not an act that the link may do now.
void perform_act(Match& match, Role role, const Fields& message);

json::object status_json(const Match& match, Role role, PerSide<bool> is_connected);

/// The answer to `hint`, once it has been worked out.
json::object hint_json(const SearchJob& thought);

}  // namespace astragal
