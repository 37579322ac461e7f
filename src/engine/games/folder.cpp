#include "engine/games/folder.hpp"

#include <charconv>
#include <fstream>
#include <map>

#include <boost/algorithm/string/erase.hpp>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/secrets.hpp"
#include "formats/write_file.hpp"
#include "session/seed.hpp"

namespace astragal {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view save_extension = ".jsonl";
constexpr std::string_view booking_extension = ".booking";
/// Ends the id of a save that has some other extension, or none. The rest is its whole name.
constexpr std::string_view whole_name_mark = ".file";

/// "My game" is "My~20game".
std::string spelled_for_address(std::string_view name) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    std::string text;
    for (const char each : name) {
        text += plain.find(each) != std::string_view::npos
                    ? std::string(1, each)
                    : fmt::format("~{:02x}", unsigned{static_cast<unsigned char>(each)});
    }
    return text;
}

std::string name_spelled_by(std::string_view text) {
    std::string name;
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto byte = static_cast<unsigned char>(text[at]);
        if (byte == '~' && at + 2 < text.size()) {
            std::from_chars(text.data() + at + 1, text.data() + at + 3, byte, 16);
            at += 2;
        }
        name += static_cast<char>(byte);
    }
    return name;
}

bool is_plain_file(const fs::path& file) {
    std::error_code unreadable;
    return fs::is_regular_file(file, unreadable);
}

bool begins_as_a_save(const fs::path& file) {
    std::string start(200, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start.find(R"({"format":)") != std::string::npos &&
           start.find(R"("seed":)") != std::string::npos;
}

std::optional<GameId> game_of_file(const fs::path& file) {
    if (!is_plain_file(file)) return std::nullopt;
    if (file.extension() == save_extension || file.extension() == booking_extension)
        return GameId{spelled_for_address(file.stem().string())};
    if (file.extension() == draft_extension || !begins_as_a_save(file)) return std::nullopt;
    return GameId{spelled_for_address(file.filename().string()) + std::string(whole_name_mark)};
}

int open_locked(const fs::path& folder) {
    std::error_code error;
    if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
    const int descriptor = error ? -1 : ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        refuse("{}: cannot keep games there: {}", folder.string(),
               error ? error.message() : std::generic_category().message(errno));
    }
    if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        ::close(descriptor);
        refuse("{}: another Astragal is serving these games; stop it, or choose another --games",
               folder.string());
    }
    return descriptor;
}

}  // namespace

GamesFolder::GamesFolder(fs::path path) : path_(std::move(path)), descriptor_(open_locked(path_)) {
    const fs::path key_file = path_ / "host.key";
    if (fs::exists(key_file)) host_key_ = trimmed(read_file(key_file).text);
    if (!host_key_.empty()) return;
    host_key_ = fresh_token();
    write_file(key_file, host_key_ + '\n', Readers::owner);
}

GamesFolder::~GamesFolder() {
    ::close(descriptor_);
}

std::string GamesFolder::for_guests(const std::exception& failure) const {
    return boost::erase_all_copy(std::string(failure.what()), (path_ / "").string());
}

std::vector<GameId> GamesFolder::games() const {
    std::map<GameId, std::int64_t> played;
    for (const fs::path& file : fs::directory_iterator(path_)) {
        if (const std::optional<GameId> id = game_of_file(file)) played[*id] = last_played(*id);
    }
    std::vector<GameId> ids;
    ids.reserve(played.size());
    for (const auto& each : played) ids.push_back(each.first);
    std::ranges::sort(ids, std::greater{}, [&](const GameId& id) { return played.at(id); });
    return ids;
}

bool GamesFolder::has_save(const GameId& id) const {
    return is_plain_file(save_path(id));
}

bool GamesFolder::has_booking(const GameId& id) const {
    return is_plain_file(booking_path(id));
}

std::string GamesFolder::file_name(const GameId& id) const {
    // A name need not be UTF-8.
    const std::string quoted = fmt::format("{:?}", save_path(id).filename().string());
    return quoted.substr(1, quoted.size() - 2);
}

Source GamesFolder::save(const GameId& id) const {
    return read_file(save_path(id));
}

RoomRecord GamesFolder::booking(const GameId& id) const {
    const Source file = read_file(booking_path(id));
    return refused_at(file.name, [&] { return RoomRecord::decode(file.text); });
}

GamesFolder::Stamp GamesFolder::stamp(const GameId& id) const {
    std::error_code absent;
    return {fs::last_write_time(save_path(id), absent),
            fs::last_write_time(booking_path(id), absent)};
}

std::int64_t GamesFolder::last_played(const GameId& id) const {
    struct stat status{};
    const fs::path file = has_save(id) ? save_path(id) : booking_path(id);
    return ::stat(file.c_str(), &status) == 0 ? status.st_mtime : 0;
}

GameId GamesFolder::add(std::string_view save, const RoomRecord& booking) const {
    // The booking comes last, so that no link opens a game without a save.
    GameId id{fmt::format("{:014x}", fresh_seed())};
    write_file(save_path(id), save, Readers::owner);
    rebook(id, booking);
    return id;
}

void GamesFolder::rebook(const GameId& id, const RoomRecord& booking) const {
    write_file(booking_path(id), booking.encode() + '\n', Readers::owner);
}

void GamesFolder::remove(const GameId& id) const {
    const std::array files{booking_path(id), save_path(id)};
    fs::path bin = path_ / "removed";
    const auto is_taken = [&](const fs::path& file) {
        std::error_code too_long;
        return fs::exists(bin / file.filename(), too_long);
    };
    for (int number = 2; std::ranges::any_of(files, is_taken); ++number)
        bin = path_ / "removed" / std::to_string(number);
    fs::create_directories(bin);
    for (const fs::path& file : files) {
        if (is_plain_file(file)) fs::rename(file, bin / file.filename());
    }
}

fs::path GamesFolder::save_path(const GameId& id) const {
    const std::string name = name_spelled_by(id.text);
    if (!id.text.ends_with(whole_name_mark)) return path_ / (name + std::string(save_extension));
    return path_ / name.substr(0, name.size() - whole_name_mark.size());
}

fs::path GamesFolder::booking_path(const GameId& id) const {
    return path_ / (name_spelled_by(id.text) + std::string(booking_extension));
}

}  // namespace astragal
