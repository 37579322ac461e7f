#include "engine/page.hpp"

#include <boost/json/serialize.hpp>

#include "engine/wire/values.hpp"

namespace astragal {

std::shared_ptr<const std::string> reply_message(int id, json::value answer) {
    json::object reply{{"type", "reply"}, {"id", id}};
    reply["answer"] = std::move(answer);
    return std::make_shared<const std::string>(json::serialize(reply));
}

std::shared_ptr<const std::string> refusal_message(std::optional<int> id, std::string_view why,
                                                   bool is_stale) {
    return std::make_shared<const std::string>(json::serialize(json::object{
        {"type", "refusal"}, {"id", or_null(id)}, {"error", why}, {"isStale", is_stale}}));
}

}  // namespace astragal
