#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "engine/library/labels.hpp"
#include "engine/store.hpp"

namespace astragal {

struct OfferedArmy;

/// The host's armies, scenarios and house rules, as files in a Store. The Store is the only record,
/// so its owner may add and change files there by hand. Nothing is lost by one step: a file that is
/// deleted, or written over unseen, goes to the bin. Any thread may call it.
class Library {
public:
    using Summary = protocol::LibraryFile;

    /// A change's place in one editor's run of them. See protocol::Contents.
    struct Run {
        std::string writer;
        int step;

        [[nodiscard]] bool is_of(const Run& other) const {
            return !writer.empty() && writer == other.writer;
        }
    };

    /// What must be there for a write to go ahead. With neither, anything may be.
    struct Expected {
        /// The file's version must be in this, as in an If-Match header. "*" takes any file.
        std::string versions{};
        bool nothing = false;
        Run run{};
    };

    struct Addition {
        FileLabel label;
        std::string text;
        std::optional<Store::Time> modified{};
    };
    using OnAdded = std::function<void(const Addition&, const Summary&)>;

    explicit Library(Store& store) : store_(&store) {}

    [[nodiscard]] protocol::Library list();

    // Each rejects a label that no file has.

    /// The Source has the name that its owner gave it.
    [[nodiscard]] std::pair<Summary, Source> read(const FileLabel& label);
    Summary rename(const FileLabel& label, const std::string& name);
    Summary copy(const FileLabel& label);
    protocol::BinnedFile remove(const FileLabel& label, const Expected& expected);

    /// Makes or replaces the file of just that name.
    Summary write(const FileLabel& label, const std::string& text, const Expected& expected);
    /// Under the nearest name that is free, unless a file of that name has that text already, or
    /// the same run has made one.
    Summary add(const FileLabel& label, const std::string& text, const Run& run = {});
    /// Adds each in turn, with one look at the Store, and tells of each file that it makes.
    /// `on_added` must not call the library.
    void add_all(std::span<const Addition> additions, const OnAdded& on_added);

    /// Gives whether it took the place of an offer with the same mark. Rejects one too many.
    bool receive(const OfferedArmy& offer);
    /// Makes it one of the host's armies, under the nearest name that is free.
    Summary take_offer(const std::string& name, const std::string& version);

    Summary restore(std::string_view bin_id);
    void purge(std::string_view bin_id);

private:
    struct Held {
        FileLabel label;
        std::string file;
    };
    /// The files that are not in the bin, by their folded labels.
    using Shelves = std::multimap<std::string, Held>;
    struct Known {
        Store::Time modified;
        Summary summary;
        Run run{};  ///< That of its last change.
    };
    struct Renaming {
        FileLabel from;
        std::string file;
    };

    [[nodiscard]] std::vector<Held> held() const;
    [[nodiscard]] Shelves shelves() const;
    /// Those in the bin, the latest first.
    [[nodiscard]] std::vector<Held> binned() const;
    [[nodiscard]] std::optional<Held> find(const FileLabel& label) const;
    [[nodiscard]] Held require(const FileLabel& label) const;
    [[nodiscard]] Held require_binned(std::string_view bin_id) const;
    /// Rejects a new name that is unusable, or too like that of any file but `own`.
    static void require_free(const Shelves& files, const FileLabel& label,
                             std::string_view own = {});
    static void require_room(const Shelves& files);
    void require_expected(const Held& file, const Expected& expected);

    /// The first of "Name", "Name (2)" and so on that is free, or whose file has the text `twin`.
    [[nodiscard]] Held place_for(const Shelves& files, const FileLabel& wanted,
                                 const std::string* twin = nullptr) const;
    [[nodiscard]] Source source_of(const Held& file) const;
    [[nodiscard]] protocol::BinnedFile bin_entry(const Held& file) const;
    [[nodiscard]] Summary listed(const Held& file);
    void forget_former_name(const FileLabel& label);
    const Known& known(const Held& file);
    Summary put(const Held& file, const std::string& text, const Run& run = {});
    Summary after_writing(const Held& file, const Run& run = {});
    Held move(const Held& file, FileLabel to);
    /// Moves it and gives it this text, or does neither.
    Summary move_and_put(const Held& file, const FileLabel& to, const std::string& text);
    /// Makes room in the bin, and gives a file's label there.
    FileLabel in_bin(FileLabel label, bool was_replaced);

    Store* store_;
    std::mutex mutex_;
    std::map<std::string, Known> known_;  ///< By file, so that a listing reads only what changed.
    std::vector<Renaming> renamings_;     ///< So that a page that holds an old name can follow.
};

}  // namespace astragal
