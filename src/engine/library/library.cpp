#include "engine/library/library.hpp"

#include <set>

#include "base/names.hpp"
#include "base/text.hpp"
#include "engine/library/contents.hpp"
#include "engine/limits.hpp"
#include "engine/rejection.hpp"

namespace astragal {
namespace {

[[noreturn]] void reject_stale(const FileLabel& label, std::string_view what) {
    throw Rejection(HttpStatus::precondition_failed,
                    fmt::format("{} {}; nothing was changed", in_quotes(label.name), what));
}

/// An editor writes out values, and drops whatever comments stood among them.
bool loses_comments(std::string_view old, std::string_view text) {
    const auto comments_in = [](std::string_view file) {
        return std::ranges::count(file, '#') - std::ssize(notes_of(file));
    };
    return comments_in(old) > comments_in(text);
}

bool is_overtaken(const Library::Run& change, const Library::Run& last) {
    return change.is_of(last) && change.step < last.step;
}

}  // namespace

protocol::Library Library::list() {
    const std::scoped_lock lock(mutex_);
    protocol::Library listing;
    std::set<std::string> present;
    for (const Held& file : held()) {
        present.insert(file.file);
        if (!file.label.bin) listing.files.push_back(listed(file));
    }
    std::erase_if(known_, [&](const auto& entry) { return !present.contains(entry.first); });
    std::ranges::stable_sort(listing.files, {}, [](const Summary& file) {
        return std::pair(file.kind, canonical(file.name));
    });
    for (const Held& file : binned()) listing.bin.push_back(bin_entry(file));
    return listing;
}

std::pair<Library::Summary, Source> Library::read(const FileLabel& label) {
    const std::scoped_lock lock(mutex_);
    const Held file = require(label);
    Source source = source_of(file);
    // Another program may have written it within one tick of the disk's clock.
    if (known(file).summary.version != version_of(source.text)) known_.erase(file.file);
    return {known(file).summary, std::move(source)};
}

Library::Summary Library::rename(const FileLabel& label, const std::string& name) {
    const std::scoped_lock lock(mutex_);
    const Held file = require(label);
    const Source source = source_of(file);
    const std::string text = retitled(label.shelf, source, name);
    if (name == label.name) return text == source.text ? known(file).summary : put(file, text);

    const FileLabel to{label.shelf, name};
    require_free(shelves(), to, file.file);
    Summary summary = move_and_put(file, to, text);
    renamings_.push_back({label, file.file});
    for (Renaming& each : renamings_) {
        if (each.file == file.file) each.file = to.file();
    }
    return summary;
}

Library::Summary Library::copy(const FileLabel& label) {
    const std::scoped_lock lock(mutex_);
    const Source source = source_of(require(label));
    const Shelves files = shelves();
    require_room(files);
    const Held twin = place_for(files, label);
    return put(twin, retitled(label.shelf, source, twin.label.name));
}

protocol::BinnedFile Library::remove(const FileLabel& label, const Expected& expected) {
    const std::scoped_lock lock(mutex_);
    const Held file = require(label);
    require_expected(file, expected);
    const Held gone = move(file, in_bin(label, false));
    std::erase_if(renamings_, [&](const Renaming& each) { return each.file == file.file; });
    return bin_entry(gone);
}

Library::Summary Library::write(const FileLabel& label, const std::string& text,
                                const Expected& expected) {
    const std::scoped_lock lock(mutex_);
    const std::optional<Held> file = find(label);
    if (!file) {
        if (!expected.versions.empty()) reject_stale(label, "has been deleted or renamed");
        const Shelves files = shelves();
        require_free(files, label);
        require_room(files);
        return put({label, label.file()}, text);
    }
    if (is_overtaken(expected.run, known(*file).run)) return known(*file).summary;
    const std::string old = source_of(*file).text;
    if (old == text && !expected.nothing) return known(*file).summary;
    require_expected(*file, expected);
    const bool is_unseen = expected.versions.empty() || expected.versions == "*";
    if (is_unseen || loses_comments(old, text)) store_->write(in_bin(label, true).file(), old);
    return put(*file, text, expected.run);
}

Library::Summary Library::add(const FileLabel& label, const std::string& text, const Run& run) {
    const std::scoped_lock lock(mutex_);
    const Shelves files = shelves();
    for (const auto& [folded, file] : files) {
        if (run.writer.empty() || file.label.shelf != label.shelf) continue;
        const Known& last = known(file);
        if (run.is_of(last.run))
            return is_overtaken(run, last.run) ? last.summary : put(file, text, run);
    }
    const Held place = place_for(files, label, &text);
    if (files.contains(folded_label(place.label))) return known(place).summary;
    require_room(files);
    return put(place, text, run);
}

void Library::add_all(std::span<const Addition> additions, const OnAdded& on_added) {
    const std::scoped_lock lock(mutex_);
    Shelves files = shelves();
    for (const Addition& each : additions) {
        const Held place = place_for(files, each.label, &each.text);
        const std::string folded = folded_label(place.label);
        if (files.contains(folded)) continue;
        require_room(files);
        store_->write(place.file, each.text);
        if (each.modified) store_->backdate(place.file, *each.modified);
        files.emplace(folded, place);
        on_added(each, after_writing(place));
    }
}

Library::Summary Library::restore(std::string_view bin_id) {
    const std::scoped_lock lock(mutex_);
    const Held file = require_binned(bin_id);
    const Shelves files = shelves();
    require_room(files);
    return known(move(file, place_for(files, file.label).label)).summary;
}

void Library::purge(std::string_view bin_id) {
    const std::scoped_lock lock(mutex_);
    store_->erase(std::array{require_binned(bin_id).file});
}

std::vector<Library::Held> Library::held() const {
    std::vector<std::string> names = store_->names();
    std::ranges::sort(names);
    std::vector<Held> files;
    for (std::string& name : names) {
        if (auto label = label_on(name)) files.push_back({std::move(*label), std::move(name)});
    }
    return files;
}

Library::Shelves Library::shelves() const {
    Shelves files;
    for (const Held& file : held()) {
        if (!file.label.bin) files.emplace(folded_label(file.label), file);
    }
    return files;
}

std::vector<Library::Held> Library::binned() const {
    std::vector<Held> files = held();
    std::erase_if(files, [](const Held& file) { return !file.label.bin; });
    std::ranges::stable_sort(files, std::greater{}, [](const Held& file) {
        return file.label.bin.value_or(BinTicket{}).number;
    });
    return files;
}

std::optional<Library::Held> Library::find(const FileLabel& label) const {
    for (Held& file : held()) {
        if (!file.label.bin && file.label.shelf == label.shelf && file.label.name == label.name)
            return std::move(file);
    }
    return std::nullopt;
}

Library::Held Library::require(const FileLabel& label) const {
    if (auto file = find(label)) return std::move(*file);
    throw Rejection(
        HttpStatus::not_found,
        fmt::format("the library has no {} called {}; it may have been renamed or deleted",
                    label.shelf == Shelf::house_rules ? "house rules" : noun_for(label.shelf),
                    in_quotes(label.name)));
}

Library::Held Library::require_binned(std::string_view bin_id) const {
    for (Held& file : binned()) {
        if (bin_entry(file).id == bin_id) return std::move(file);
    }
    throw Rejection(HttpStatus::not_found, "that is not in the bin");
}

void Library::require_free(const Shelves& files, const FileLabel& label, std::string_view own) {
    require_usable(label.name);
    for (auto [alike, end] = files.equal_range(folded_label(label)); alike != end; ++alike) {
        if (alike->second.file == own) continue;
        throw Rejection(HttpStatus::conflict,
                        fmt::format("the library has {} already; choose another name",
                                    in_quotes(alike->second.label.name)));
    }
}

void Library::require_room(const Shelves& files) {
    if (files.size() >= limits::library_files) {
        throw Rejection(HttpStatus::conflict,
                        fmt::format("the library is at its limit of {} files; delete one first",
                                    limits::library_files));
    }
}

void Library::require_expected(const Held& file, const Expected& expected) {
    if (expected.nothing) reject_stale(file.label, "is in the library already");
    if (expected.versions.empty() || expected.versions == "*") return;
    const std::string version = version_of(source_of(file).text);
    if (expected.versions.find(version) != std::string::npos) return;
    const Known& last = known(file);
    if (!expected.run.is_of(last.run) || last.summary.version != version)
        reject_stale(file.label, "has been changed elsewhere since it was read");
}

Library::Held Library::place_for(const Shelves& files, const FileLabel& wanted,
                                 const std::string* twin) const {
    const std::string stem = usable_name(wanted.name);
    FileLabel label{wanted.shelf, is_usable(wanted.name) ? wanted.name : stem};
    for (int number = 2;; ++number) {
        auto [holder, end] = files.equal_range(folded_label(label));
        if (holder == end) return {label, label.file()};
        for (; twin != nullptr && holder != end; ++holder) {
            if (source_of(holder->second).text == *twin) return holder->second;
        }
        label.name = fmt::format("{} ({})", stem, number);
    }
}

Source Library::source_of(const Held& file) const {
    return {file.label.name, store_->read(file.file).text};
}

protocol::BinnedFile Library::bin_entry(const Held& file) const {
    // It covers the name too, since a number comes round again once the bin has been emptied.
    std::string id = version_of(file.file);
    std::erase_if(id, [](unsigned char each) { return std::isalnum(each) == 0; });
    return {std::move(id), file.label.shelf, file.label.name,
            milliseconds_of(store_->modified(file.file).value_or(Store::Time{})),
            file.label.bin && file.label.bin->was_replaced};
}

Library::Summary Library::listed(const Held& file) {
    Summary summary = known(file).summary;
    for (const Renaming& each : renamings_) {
        if (each.file != file.file) continue;
        if (!summary.formerly) summary.formerly.emplace();
        summary.formerly->push_back(each.from.name);
    }
    return summary;
}

void Library::forget_former_name(const FileLabel& label) {
    std::erase_if(renamings_,
                  [&](const Renaming& each) { return each.from.file() == label.file(); });
}

const Library::Known& Library::known(const Held& file) {
    const Store::Time modified = store_->modified(file.file).value_or(Store::Time{});
    const auto cached = known_.find(file.file);
    if (cached != known_.end() && cached->second.modified == modified) return cached->second;
    Summary summary{file.label.shelf, file.label.name};
    try {
        summary = file_summary(file.label.shelf, source_of(file));
    } catch (const InputError& error) {
        summary.problem = error.what();
    }
    summary.modified = milliseconds_of(modified);
    return known_[file.file] = {modified, std::move(summary)};
}

Library::Summary Library::put(const Held& file, const std::string& text, const Run& run) {
    store_->write(file.file, text);
    return after_writing(file, run);
}

Library::Summary Library::after_writing(const Held& file, const Run& run) {
    forget_former_name(file.label);
    known_.erase(file.file);
    Summary summary = known(file).summary;
    known_[file.file].run = run;
    return summary;
}

Library::Held Library::move(const Held& file, FileLabel to) {
    std::string name = to.file();
    store_->rename(file.file, name);
    known_.erase(name);
    forget_former_name(to);
    return {std::move(to), std::move(name)};
}

Library::Summary Library::move_and_put(const Held& file, const FileLabel& to,
                                       const std::string& text) {
    const bool has_text = source_of(file).text == text;
    const Held moved = move(file, to);
    try {
        return has_text ? known(moved).summary : put(moved, text);
    } catch (const std::exception&) {
        store_->rename(moved.file, file.file);
        throw;
    }
}

FileLabel Library::in_bin(FileLabel label, bool was_replaced) {
    label.bin = {1, was_replaced};
    std::size_t alike = 1;
    std::vector<std::string> oldest;
    for (const Held& file : binned()) {
        const BinTicket ticket = file.label.bin.value_or(BinTicket{});
        label.bin->number = std::max(label.bin->number, ticket.number + 1);
        if (ticket.was_replaced == was_replaced && ++alike > limits::binned_files)
            oldest.push_back(file.file);
    }
    if (!oldest.empty()) store_->remove(oldest);
    return label;
}

}  // namespace astragal
