#include "engine/backups/restore.hpp"

#include "engine/backups/browser_records.hpp"
#include "engine/games/game_repository.hpp"
#include "engine/limits.hpp"
#include "engine/rejection.hpp"
#include "engine/secrets.hpp"
#include "engine/studies/study_archive.hpp"

namespace astragal {
namespace {

std::string save_called(const std::string& stem) {
    return stem + std::string(save_extension);
}

std::string booking_called(const std::string& stem) {
    return stem + std::string(record_extension);
}

/// The names of a backup's saves, less their extension.
std::vector<std::string> stems_in(const Backup& backup) {
    std::vector<std::string> stems;
    for (const auto& [name, file] : backup.files) {
        if (name.ends_with(save_extension))
            stems.push_back(name.substr(0, name.size() - save_extension.size()));
    }
    return stems;
}

std::string_view opening_line_of(std::string_view save) {
    return save.substr(0, save.find('\n') + 1);
}

/// Where one of a backup's saves belongs in a store.
struct Landing {
    enum class Finds : std::uint8_t { nothing, less, as_much };

    std::string stem;
    Finds finds{};
    bool is_branch = false;  ///< The game of its own name was played differently.
};

/// A save only grows, so one that begins with another has all of its moves. A game that has gone
/// another way is NAME-2, or NAME-3 and so on.
Landing landing_for(const Store& store, const std::string& stem, std::string_view save) {
    for (int number = 1;; ++number) {
        const std::string name = number == 1 ? stem : fmt::format("{}-{}", stem, number);
        if (!store.modified(save_called(name))) return {name, Landing::Finds::nothing, number > 1};
        const std::string ours = store.read(save_called(name)).text;
        if (ours.starts_with(save)) return {name, Landing::Finds::as_much, number > 1};
        if (save.starts_with(ours)) return {name, Landing::Finds::less, number > 1};
    }
}

/// A friend is told, as he is of an upload. Any other booking stays as it is, even if damaged.
std::string with_restoring_noted(const std::string& booking, std::string_view save) try {
    RoomRecord record = RoomRecord::decode(booking);
    if (!record.is_on_between_friends()) return booking;
    record.notices.push_back(
        {static_cast<int>(std::ranges::count(save, '\n')),
         "The host restored this game from a backup, which holds the dice to come."});
    return record.encode() + '\n';
} catch (const InputError&) {
    return booking;
}

/// One restoring, which remembers how to take back each of its writes.
class Restoration {
public:
    Restoration(Store& store, Library& library, const Backup& backup)
        : store_(&store), library_(&library), backup_(&backup) {
        for (const GameId& id : games_in(store)) {
            ++game_count_;
            const std::string save = save_name(id);
            if (!backup.files.contains(save)) note_stranger(save);
        }
    }

    protocol::Restored run() {
        add_library();
        add_studies();
        for (const std::string& stem : stems_in(*backup_)) add_game(stem);
        return restored_;
    }

    void take_back() {
        store_->erase(added_);
        for (const std::string& id : undeleted_studies_) StudyArchive(*store_).remove(id);
        for (const auto& [name, old] : replaced_) {
            store_->write(name, old.bytes);
            store_->backdate(name, old.modified);
        }
    }

private:
    void write(const std::string& name, std::string_view bytes, Store::Time modified) {
        std::optional<Backup::File> old;
        if (const auto time = store_->modified(name)) old = {store_->read(name).text, *time};
        store_->write(name, bytes);
        if (old) {
            replaced_.emplace(name, std::move(*old));
        } else {
            added_.push_back(name);
        }
        store_->backdate(name, modified);
    }

    void note_stranger(const std::string& save) try {
        strangers_[digest(opening_line_of(store_->read(save).text))].push_back(save);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is no twin of any
    }

    void add_library() {
        std::vector<Library::Addition> additions;
        for (const auto& [name, file] : backup_->files) {
            if (const auto label = label_on(name))
                additions.push_back({*label, file.bytes, file.modified});
        }
        // Those whose names are free go first, so that another's new name takes none of theirs.
        std::ranges::stable_partition(additions, [&](const Library::Addition& each) {
            return !store_->modified(each.label.file());
        });
        auto& left_over = restored_.kept.emplace();
        for (const auto& [key, text] : backup_->kept) {
            try {
                additions.push_back(file_in_record({key, text}));
            } catch (const InputError&) {
                left_over[key] = text;
            }
        }
        library_->add_all(additions,
                          [&](const Library::Addition& wanted, const Library::Summary& file) {
                              added_.push_back(FileLabel{file.kind, file.name}.file());
                              restored_.files.push_back(file);
                              if (file.name != wanted.label.name)
                                  restored_.renamed.push_back(file.name);
                          });
    }

    void add_studies() {
        StudyArchive archive(*store_);
        std::vector<StudyFiles> missing;
        for (const auto& [name, card] : backup_->files) {
            const auto id = study_of_file(name);
            if (!id || name != StudyFiles(*id).card || store_->modified(name)) continue;
            ++restored_.studies;
            if (archive.has(*id)) {
                archive.restore(*id);
                undeleted_studies_.push_back(*id);
            } else {
                missing.emplace_back(*id);
            }
        }
        archive.require_room(missing.size());
        for (const StudyFiles& files : missing) {
            for (const std::string& name : {files.results, files.card}) {
                if (const Backup::File* file = find(name)) write(name, file->bytes, file->modified);
            }
        }
    }

    void add_game(const std::string& own_stem) {
        using enum Landing::Finds;
        const Backup::File& save = backup_->files.at(save_called(own_stem));
        const auto [stem, finds, is_branch] =
            landing_for(*store_, portable_stem(own_stem), save.bytes);
        if (finds == nothing && is_here_by_another_name(save.bytes)) return;
        if (finds == nothing && ++game_count_ > limits::games) {
            throw Rejection(HttpStatus::conflict,
                            fmt::format("that would pass the limit of {} games", limits::games));
        }
        // A branch gets no booking, since its links would be those of the game beside it.
        const Backup::File* booking = is_branch ? nullptr : find(booking_called(own_stem));
        if (finds == as_much && (booking == nullptr || store_->modified(booking_called(stem))))
            return;
        if (finds != as_much) write(save_called(stem), save.bytes, save.modified);
        if (booking != nullptr) {
            write(booking_called(stem), with_restoring_noted(booking->bytes, save.bytes),
                  booking->modified);
        }
        ++restored_.games;
        if (is_branch) ++restored_.branched;
    }

    /// As a game is that was uploaded, or seated afresh. Games with no moves yet may merely share a
    /// scenario and a seed.
    [[nodiscard]] bool is_here_by_another_name(std::string_view save) const {
        const auto alike = strangers_.find(digest(opening_line_of(save)));
        if (alike == strangers_.end() || opening_line_of(save) == save) return false;
        return std::ranges::any_of(alike->second, [&](const std::string& name) {
            return store_->read(name).text.starts_with(save);
        });
    }

    [[nodiscard]] const Backup::File* find(const std::string& name) const {
        const auto found = backup_->files.find(name);
        return found != backup_->files.end() ? &found->second : nullptr;
    }

    Store* store_;
    Library* library_;
    const Backup* backup_;
    /// The store's saves whose names the backup does not have, by digests of their first lines.
    std::map<std::string, std::vector<std::string>> strangers_;
    std::size_t game_count_ = 0;

    protocol::Restored restored_;
    std::vector<std::string> added_;
    std::map<std::string, Backup::File> replaced_;
    std::vector<std::string> undeleted_studies_;
};

}  // namespace

std::vector<std::string> saves_to_extend(const Store& store, const Backup& backup) {
    std::vector<std::string> saves;
    for (const std::string& stem : stems_in(backup)) {
        const Landing landing =
            landing_for(store, portable_stem(stem), backup.files.at(save_called(stem)).bytes);
        if (landing.finds == Landing::Finds::less) saves.push_back(save_called(landing.stem));
    }
    return saves;
}

protocol::Restored restore(Store& store, Library& library, const Backup& backup) {
    Restoration restoration(store, library, backup);
    try {
        return restoration.run();
    } catch (const std::exception&) {
        restoration.take_back();
        throw;
    }
}

}  // namespace astragal
