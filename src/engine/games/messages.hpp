#pragma once

#include "engine/games/match.hpp"
#include "protocol/messages.hpp"

// What a page may send over its socket, and the updates that it is sent.

namespace astragal {

/// The refusal of an act that answers an earlier revision.
class Stale : public InputError {
public:
    using InputError::InputError;
};

/// A message from a page. Its `id` is read first, so that any other fault can be refused by it.
class PageMessage {
public:
    /// Refuses text that is not a JSON object with an `id`.
    explicit PageMessage(std::string_view text);

    [[nodiscard]] int id() const { return id_; }
    // Each refuses a key that is missing or wrong.
    [[nodiscard]] std::variant<protocol::Act, protocol::Question> content() const;
    [[nodiscard]] std::string revision() const;

private:
    protocol::Value object_;
    int id_;
};

/// Refuses an act that the link may not do now. `message` is the one that holds it.
void perform_act(Match& match, Role role, const protocol::Act& act, const PageMessage& message);

/// Nothing for a hint or for the log, which take more than the match.
std::optional<protocol::Json<void>> answer_question(const Match& match, Role role,
                                                    const protocol::Question& question);
protocol::Json<void> hint_answer(const SearchJob& search);
protocol::Json<void> log_answer(const protocol::AskLog::Answer& entries);

protocol::Json<protocol::Status> status_json(const Match& match, Role role,
                                             PerSide<bool> is_connected);
std::shared_ptr<const std::string> update_message(const protocol::Update& update);

}  // namespace astragal
