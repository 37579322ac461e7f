#include "server/games/folder.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/secrets.hpp"
#include "session/seed.hpp"

namespace astragal {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view booking_extension = ".booking";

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
    replace(key_file, host_key_ + '\n');
}

GamesFolder::~GamesFolder() {
    ::close(descriptor_);
}

std::string GamesFolder::for_guests(const std::exception& failure) const {
    return boost::erase_all_copy(std::string(failure.what()), (path_ / "").string());
}

std::vector<GameId> GamesFolder::games() const {
    std::vector<GameId> ids;
    for (const fs::path& file : fs::directory_iterator(path_)) {
        if (file.extension() == booking_extension) ids.push_back({file.stem()});
    }
    return ids;
}

Source GamesFolder::save(const GameId& id) const {
    return read_file(save_path(id));
}

Booking GamesFolder::booking(const GameId& id) const {
    const Source file = read_file(booking_path(id));
    return refused_at(file.name, [&] { return Booking::decode(file.text); });
}

std::int64_t GamesFolder::last_played(const GameId& id) const {
    struct stat status{};
    return ::stat(save_path(id).c_str(), &status) == 0 ? status.st_mtime : 0;
}

GameId GamesFolder::add(std::string_view save, const Booking& booking) const {
    // The booking comes last, so a game is whole or absent.
    GameId id{fmt::format("{:014x}", fresh_seed())};
    replace(save_path(id), save);
    rebook(id, booking);
    return id;
}

void GamesFolder::rebook(const GameId& id, const Booking& booking) const {
    replace(booking_path(id), booking.encode() + '\n');
}

void GamesFolder::remove(const GameId& id) const {
    const fs::path bin = path_ / "removed";
    fs::create_directory(bin);
    for (const fs::path& file : {booking_path(id), save_path(id)}) {
        if (fs::exists(file)) fs::rename(file, bin / file.filename());
    }
}

fs::path GamesFolder::save_path(const GameId& id) const {
    return path_ / (id.text + ".jsonl");
}

fs::path GamesFolder::booking_path(const GameId& id) const {
    return path_ / (id.text + std::string(booking_extension));
}

void GamesFolder::replace(const fs::path& file, std::string_view text) const {
    const fs::path draft = fs::path(file) += ".new";
    fs::remove(draft);
    SaveFile::create(draft, text, SaveFile::Readers::owner);
    fs::rename(draft, file);
    if (::fsync(descriptor_) != 0)
        throw std::system_error(errno, std::generic_category(), path_.string());
}

}  // namespace astragal
