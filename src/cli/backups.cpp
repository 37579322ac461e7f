#include <ostream>

#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/protocol_json.hpp"
#include "engine/backups/browser_records.hpp"
#include "engine/backups/restore.hpp"
#include "engine/limits.hpp"
#include "platform/file_store.hpp"
#include "platform/paths.hpp"
#include "platform/read_file.hpp"
#include "platform/write_file.hpp"

namespace astragal {
namespace {

FileStore store_to_restore_into(const std::filesystem::path& folder) try {
    return FileStore(folder);
} catch (const FolderInUse&) {
    refuse("{}: Astragal is serving these games; stop it, or press Restore a backup in its page",
           to_text(folder));
}

void print_restored(const protocol::Restored& restored, std::ostream& out) {
    out << fmt::format("Games restored: {}\nLibrary files restored: {}\nStudies restored: {}\n",
                       restored.games, restored.files.size(), restored.studies);
    if (restored.branched > 0) {
        out << fmt::format("Games that went another way here, and so lie beside yours: {}\n",
                           restored.branched);
    }
    for (const std::string& name : restored.renamed)
        out << fmt::format("{} is kept beside your file of that name.\n", in_quotes(name));
}

}  // namespace

void backup_command(const Invocation& call, Console& console) {
    const std::filesystem::path file = to_path(call.words.front());
    if (last_written(file)) refuse("{}: it exists already; choose another name", to_text(file));
    const Backup backup = Backup::of(FileStore(call.games_folder(), FileStore::Use::reading));
    write_file(file, backup.pack(), Readers::owner);
    if (call.has("--json")) {
        print_json(console.out, {{"backup", to_text(file)}, {"files", backup.files.size()}});
    } else {
        *console.out.stream << fmt::format("Files backed up in {}: {}\n", to_text(file),
                                           backup.files.size());
    }
}

void restore_command(const Invocation& call, Console& console) {
    const Source file = read_file(call.words.front(), limits::backup_megabytes);
    const Backup backup = refused_at(file.name, [&] { return Backup::unpack(file.text); });
    FileStore store = store_to_restore_into(call.games_folder());
    Library library(store);
    const protocol::Restored restored = restore(store, library, backup);
    if (call.has("--json")) {
        print_json(console.out, protocol_json(restored));
    } else {
        print_restored(restored, *console.out.stream);
    }
    for (const auto& [key, text] : restored.kept.value_or(backup.kept)) {
        if (!is_work(key)) continue;
        *console.err.stream << fmt::format(
            "astragal: warning: the record {} cannot be read, so keep the backup\n",
            in_quotes(key));
    }
}

}  // namespace astragal
