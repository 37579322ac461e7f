#include "engine/backups/backup.hpp"

#include <set>

#include "engine/backups/zip.hpp"
#include "engine/games/game_repository.hpp"
#include "engine/library/labels.hpp"
#include "engine/limits.hpp"
#include "engine/secrets.hpp"
#include "engine/studies/study_archive.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"

namespace astragal {
namespace {

/// Format 1 has no files but the games'. Its armies, scenarios and house rules are in `kept`.
constexpr int backup_format = 2;
constexpr const char* backup_index = "backup.json";

struct BackupFormat {
    int format = backup_format;
};
BOOST_DESCRIBE_STRUCT(BackupFormat, (), (format))

struct BackupIndex : BackupFormat {
    protocol::Entry modified;  ///< Milliseconds since 1970, by the names of the files.
    std::map<std::string, std::string> kept;
};
BOOST_DESCRIBE_STRUCT(BackupIndex, (BackupFormat), (modified, kept))

/// Where a file lies in a backup. Empty for one that has no place there.
std::string_view folder_for(const std::string& name) {
    if (const auto label = label_on(name)) return label->bin ? "" : "library";
    if (const auto id = study_of_file(name)) return name == StudyFiles(*id).binned ? "" : "studies";
    return name.ends_with(save_extension) || name.ends_with(record_extension) ? "games" : "";
}

/// Whether it is the library's, or belongs to a study that is not deleted.
bool is_shelved(const Store& store, const std::string& name) {
    if (const auto id = study_of_file(name)) {
        const StudyFiles files(*id);
        return name != files.binned && store.modified(files.card);
    }
    return folder_for(name) == "library";
}

bool names_a_device(std::string_view stem) {
    std::string word(trimmed(stem.substr(0, stem.find('.'))));
    for (char& each : word)
        each = static_cast<char>(std::tolower(static_cast<unsigned char>(each)));
    const bool is_port = word.size() <= 5 && (word.starts_with("com") || word.starts_with("lpt"));
    return (is_port && word.size() > 3 && std::isalpha(static_cast<unsigned char>(word[3])) == 0) ||
           std::set<std::string>{"con", "conin$", "conout$", "prn", "aux", "nul"}.contains(word);
}

BackupIndex index_in(const std::map<std::string, std::string>& files) {
    if (!files.contains(backup_index)) refuse("it is not a backup of Astragal's");
    const auto read = [&]<class T>(const T& /*type*/) {
        return refused_at(fmt::format("its {} is damaged", backup_index), [&] {
            return protocol::from_json<T>(protocol::parse_object(files.at(backup_index)));
        });
    };
    const int format = read(BackupFormat{}).format;
    if (format > backup_format) refuse("it was made by a later version of Astragal");
    if (format < 1) refuse("there is no format {}", format);
    return read(BackupIndex{});
}

Store::Time time_at(const protocol::Value& time) {
    if (!time.is_number()) refuse("its {} is damaged: a time is not a number", backup_index);
    const auto milliseconds = time.to_number<double>();
    // In the year 2200, which every disk can hold.
    constexpr double latest = 7.26e12;
    const auto count = static_cast<std::int64_t>(std::clamp(milliseconds, 0.0, latest));
    return Store::Time(std::chrono::milliseconds(count));
}

}  // namespace

std::string portable_stem(const std::string& stem) {
    const bool is_plain = is_usable(stem) && stem.find_first_of(R"(:*?"<>|)") == std::string::npos;
    return is_plain && !names_a_device(stem) ? stem : "game-" + short_digest(stem);
}

Backup Backup::of(const Store& store) {
    Backup backup;
    const auto take = [&](const std::string& name, const std::string& as) {
        if (const auto modified = store.modified(name))
            backup.files[as] = {store.read(name).text, *modified};
    };
    for (const GameId& id : games_in(store)) {
        const std::string record = record_name(id);
        const std::string stem =
            portable_stem(record.substr(0, record.size() - record_extension.size()));
        // The booking first: a game that is being played may have a save ahead of it, never behind.
        take(record, stem + std::string(record_extension));
        take(save_name(id), stem + std::string(save_extension));
    }
    for (const std::string& name : store.names()) {
        if (is_shelved(store, name)) take(name, name);
    }
    return backup;
}

Backup Backup::unpack(std::string_view zip) {
    std::map<std::string, std::string> files = files_in_zip(zip, limits::backup_megabytes);
    BackupIndex index = index_in(files);
    Backup backup{.kept = std::move(index.kept)};
    for (const auto& entry : index.modified) {
        const std::string name = entry.key();
        if (!files.contains(name)) refuse("{} is missing from it", in_quotes(name));
        if (folder_for(name).empty()) refuse("{} has no place in a backup", in_quotes(name));
        backup.files[name] = {std::move(files.at(name)), time_at(entry.value())};
    }
    return backup;
}

std::string Backup::pack() const {
    BackupIndex index{.kept = kept};
    std::map<std::string, std::string_view> paths;
    for (const auto& [name, file] : files) {
        index.modified[name] = milliseconds_of(file.modified);
        paths[fmt::format("{}/{}", folder_for(name), name)] = file.bytes;
    }
    const std::string index_text = protocol::to_json(index).text;
    paths[backup_index] = index_text;

    std::uint64_t size = 0;
    for (const auto& [path, bytes] : paths) size += bytes.size();
    if (size > limits::backup_megabytes * limits::megabyte) {
        refuse("all of it comes to {} MB, and a backup can hold {}; delete some games or studies",
               size / limits::megabyte, limits::backup_megabytes);
    }
    return zip_of(paths);
}

}  // namespace astragal
