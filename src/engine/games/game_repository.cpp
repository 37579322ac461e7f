#include "engine/games/game_repository.hpp"

#include <map>

#include <boost/algorithm/string/erase.hpp>

#include "base/failure.hpp"
#include "engine/escapes.hpp"
#include "engine/library/labels.hpp"
#include "engine/secrets.hpp"
#include "engine/studies/study_archive.hpp"
#include "session/seed.hpp"

namespace astragal {
namespace {

/// Ends the id of a save that has some other extension, or none. The rest is its whole name.
constexpr std::string_view whole_name_mark = ".file";

/// "My game" is "My~20game".
std::string escaped_name(std::string_view name) {
    return escaped(name, '~', [](char each) {
        constexpr std::string_view plain =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
        return plain.find(each) != std::string_view::npos;
    });
}

std::string unescaped_name(std::string_view text) {
    return unescaped(text, '~');
}

bool begins_as_a_save(const Store& store, const std::string& name) {
    const std::string start = store.peek(name, 200);
    return start.find(R"({"format":)") != std::string::npos &&
           start.find(R"("seed":)") != std::string::npos;
}

std::optional<GameId> game_of_file(const Store& store, const std::string& name) {
    const std::string extension = extension_of(name);
    if (extension == save_extension || extension == record_extension)
        return GameId{escaped_name(name.substr(0, name.size() - extension.size()))};
    if (label_on(name) || study_of_file(name) || !begins_as_a_save(store, name))
        return std::nullopt;
    return GameId{escaped_name(name) + std::string(whole_name_mark)};
}

std::string host_key_in(Store& store) {
    const std::string name = "host.key";
    std::string key;
    if (store.modified(name)) key = trimmed(store.read(name).text);
    if (key.empty()) {
        key = fresh_token();
        store.write(name, key + '\n');
    }
    return key;
}

}  // namespace

GameRepository::GameRepository(Store& store) : store_(&store), host_key_(host_key_in(store)) {}

std::string GameRepository::for_guests(const std::exception& failure) const {
    return boost::erase_all_copy(std::string(message_for(failure)), store_->location());
}

std::vector<GameId> GameRepository::games() const {
    std::map<GameId, std::int64_t> played;
    for (const GameId& id : games_in(*store_)) played[id] = last_played(id);
    std::vector<GameId> ids;
    ids.reserve(played.size());
    for (const auto& each : played) ids.push_back(each.first);
    std::ranges::sort(ids, std::greater{}, [&](const GameId& id) { return played.at(id); });
    return ids;
}

bool GameRepository::has_save(const GameId& id) const {
    return store_->modified(save_name(id)).has_value();
}

bool GameRepository::has_record(const GameId& id) const {
    return store_->modified(record_name(id)).has_value();
}

Source GameRepository::save(const GameId& id) const {
    return store_->read(save_name(id));
}

RoomRecord GameRepository::record(const GameId& id) const {
    const Source file = store_->read(record_name(id));
    return refused_at(file.name, [&] { return RoomRecord::decode(file.text); });
}

GameRepository::Stamp GameRepository::stamp(const GameId& id) const {
    return {store_->modified(save_name(id)), store_->modified(record_name(id))};
}

std::int64_t GameRepository::last_played(const GameId& id) const {
    std::optional<Store::Time> time = store_->modified(save_name(id));
    if (!time) time = store_->modified(record_name(id));
    return time ? std::chrono::floor<std::chrono::seconds>(time->time_since_epoch()).count() : 0;
}

GameId GameRepository::add(std::string_view save, const RoomRecord& record) const {
    // The record comes last, so that no link opens a game without a save.
    GameId id{fmt::format("{:014x}", fresh_seed())};
    store_->write(save_name(id), save);
    write_record(id, record);
    return id;
}

Session GameRepository::resume(const GameId& id, const Watcher& watch) const {
    const Source file = save(id);
    LoadedSave loaded = load_save(file, watch);
    keep_saving(loaded, file, store_->append_to(save_name(id), file.text.size(), loaded.kept));
    return std::move(loaded.session);
}

void GameRepository::write_record(const GameId& id, const RoomRecord& record) const {
    store_->write(record_name(id), record.encode() + '\n');
}

void GameRepository::remove(const GameId& id) const {
    store_->remove(std::array{record_name(id), save_name(id)});
}

std::set<GameId> games_in(const Store& store) {
    std::set<GameId> games;
    for (const std::string& name : store.names()) {
        if (const auto id = game_of_file(store, name)) games.insert(*id);
    }
    return games;
}

std::string save_name(const GameId& id) {
    const std::string name = unescaped_name(id.text);
    if (!id.text.ends_with(whole_name_mark)) return name + std::string(save_extension);
    return name.substr(0, name.size() - whole_name_mark.size());
}

std::string record_name(const GameId& id) {
    return unescaped_name(id.text) + std::string(record_extension);
}

std::string printable_file_name(const GameId& id) {
    // A name need not be UTF-8.
    const std::string quoted = fmt::format("{:?}", save_name(id));
    return quoted.substr(1, quoted.size() - 2);
}

}  // namespace astragal
