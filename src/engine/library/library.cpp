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
    Held file = require(label);
    if (name != label.name) {
        require_free({label.shelf, name}, file.file);
        const std::string old = file.file;
        file = move(file, {label.shelf, name});
        renamings_.push_back({label, old});
        for (Renaming& each : renamings_) {
            if (each.file == old) each.file = file.file;
        }
    }
    const Source source = source_of(file);
    const std::string text = retitled(label.shelf, source, name);
    return text == source.text ? known(file).summary : put(file, text);
}

Library::Summary Library::copy(const FileLabel& label) {
    const std::scoped_lock lock(mutex_);
    const Source source = source_of(require(label));
    require_room();
    const FileLabel twin = free_label(label);
    return put({twin, twin.file()}, retitled(label.shelf, source, twin.name));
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
        require_free(label);
        require_room();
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
    for (const Held& file : run.writer.empty() ? std::vector<Held>{} : held()) {
        if (file.label.bin || file.label.shelf != label.shelf) continue;
        const Known& last = known(file);
        if (run.is_of(last.run))
            return is_overtaken(run, last.run) ? last.summary : put(file, text, run);
    }
    const FileLabel chosen = free_label(label, &text);
    if (const auto twin = find(chosen)) return known(*twin).summary;
    require_room();
    return put({chosen, chosen.file()}, text, run);
}

Library::Summary Library::restore(std::string_view bin_id) {
    const std::scoped_lock lock(mutex_);
    const Held file = require_binned(bin_id);
    require_room();
    return known(move(file, free_label(file.label))).summary;
}

void Library::purge(std::string_view bin_id) {
    const std::scoped_lock lock(mutex_);
    store_->remove(std::array{require_binned(bin_id).file});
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
                    noun_for(label.shelf), in_quotes(label.name)));
}

Library::Held Library::require_binned(std::string_view bin_id) const {
    for (Held& file : binned()) {
        if (bin_entry(file).id == bin_id) return std::move(file);
    }
    throw Rejection(HttpStatus::not_found, "that is not in the bin");
}

void Library::require_free(const FileLabel& label, std::string_view own) const {
    require_usable(label.name);
    for (const auto& [other, file] : held()) {
        if (other.bin || other.shelf != label.shelf || file == own) continue;
        if (are_confusable(other.name, label.name)) {
            throw Rejection(HttpStatus::conflict,
                            fmt::format("the library has {} already; choose another name",
                                        in_quotes(other.name)));
        }
    }
}

void Library::require_room() const {
    const auto is_shelved = [](const Held& file) { return !file.label.bin; };
    if (std::cmp_greater_equal(std::ranges::count_if(held(), is_shelved), limits::library_files)) {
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

FileLabel Library::free_label(const FileLabel& wanted, const std::string* twin) const {
    std::vector<Held> files = held();
    std::erase_if(files,
                  [&](const Held& it) { return it.label.bin || it.label.shelf != wanted.shelf; });
    const std::string stem = usable_name(wanted.name);
    for (int number = 1;; ++number) {
        const std::string name = number == 1 ? stem : fmt::format("{} ({})", stem, number);
        const auto holder = std::ranges::find_if(
            files, [&](const Held& file) { return are_confusable(file.label.name, name); });
        if (holder == files.end()) return {wanted.shelf, name};
        if (twin != nullptr && source_of(*holder).text == *twin) return holder->label;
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
