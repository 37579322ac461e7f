#include "engine/routes/files_read.hpp"

#include "engine/backups/browser_records.hpp"
#include "engine/games/game_repository.hpp"
#include "engine/studies/study_archive.hpp"
#include "protocol/json_reader.hpp"

namespace astragal {
namespace {

std::vector<std::string> files_of_study(std::string_view token) {
    const StudyFiles files(study_id(token));
    return {files.card, files.results};
}

std::string token_in_body(const Request& request) try {
    return protocol::from_json<protocol::StudyGame>(protocol::parse_object(request.body)).token;
} catch (const InputError&) {
    return "";
}

template <class Predicate>
std::vector<std::string> files_where(const Store& store, Predicate is_wanted) {
    std::vector<std::string> names = store.names();
    std::erase_if(names, std::not_fn(is_wanted));
    return names;
}

}  // namespace

std::vector<std::string> files_read_by(const Request& request, const Store& store) {
    const std::vector<std::string_view> words = split(request.path, "/");
    const std::string_view part = words.size() > 1 ? words[1] : "";
    if (part == "backup") return store.names();
    if (part == "games" && words.size() > 2) return {save_name({std::string(words[2])})};
    if (part == "study") return files_of_study(request.bearer);
    if (request.path == "/api/studies/replays") return files_of_study(token_in_body(request));
    if (part == "studies") {
        return files_where(store, [](const std::string& name) {
            const auto id = study_of_file(name);
            return id && name != StudyFiles(*id).results;
        });
    }
    if (part == "library" || part == "bin" || part == "offers" || part == "browser-records") {
        return files_where(store, [&](const std::string& name) {
            const auto label = label_on(name);
            return label ? !label->bin || part == "bin" : name == moved_in_file;
        });
    }
    return {};
}

}  // namespace astragal
