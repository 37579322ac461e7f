#include "engine/page.hpp"

#include "protocol/json_writer.hpp"
#include "protocol/messages.hpp"

namespace astragal {

std::shared_ptr<const std::string> reply_message(int id, protocol::Json<void> answer) {
    const protocol::Reply reply{.id = id, .answer = std::move(answer)};
    return std::make_shared<const std::string>(protocol::to_json(reply).text);
}

std::shared_ptr<const std::string> refusal_message(std::optional<int> id, std::string_view why,
                                                   bool is_stale) {
    const protocol::Refusal refusal{.id = id, .error = std::string(why), .is_stale = is_stale};
    return std::make_shared<const std::string>(protocol::to_json(refusal).text);
}

}  // namespace astragal
