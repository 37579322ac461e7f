#include "armies/given_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/battlescribe/reading.hpp"
#include "armies/spreadsheet.hpp"
#include "armies/unpacking.hpp"
#include "armies/workbooks/reading.hpp"

namespace astragal {
namespace {

/// An encoding that is given with several files is for those that need one.
ListFile open_one_of_several(const Source& bytes, const std::optional<std::string>& encoding) {
    try {
        return open_list(bytes, std::nullopt);
    } catch (const WrongEncoding&) {
        if (!encoding) throw;
        return open_list(bytes, encoding);
    }
}

class GivenFiles {
public:
    GivenFiles(std::span<const ListFile> files, const ArmyList& request,
               const Quartermaster& quartermaster)
        : files_(files), request_(&request), quartermaster_(&quartermaster) {
        for (const ListFile& file : files) {
            if (file.kind == ListFile::Kind::battlescribe) linkable_.emplace_back(file.source);
        }
    }

    GivenLists read() {
        auto next = linkable_.begin();
        for (const ListFile& file : files_) {
            if (file.kind == ListFile::Kind::battlescribe) {
                read_linkable(*next++);
            } else if (file.kind == ListFile::Kind::csv) {
                add(file.source.name,
                    {read_spreadsheet(file.source, *quartermaster_, request_->columns)});
            } else {
                read_sheets(file);
            }
        }
        if (given_.lists.empty())
            refuse("{}: each of these files only serves another; give a roster or one catalogue",
                   request_->name);
        if (request_->sheet && !has_sheets_)
            refuse("{}: it has no sheets to choose from", request_->name);
        if (given_.files.size() > 1) {
            given_.notes.push_back(
                fmt::format("{} are separate lists, and are joined into one. Import each alone to "
                            "keep them apart.",
                            fmt::join(given_.files, " and ")));
        }
        return std::move(given_);
    }

private:
    void read_linkable(const battlescribe::File& file) {
        const bool has_sheets_beside = linkable_.size() < files_.size();
        if (battlescribe::only_serves(file, linkable_) || (file.is_system() && has_sheets_beside)) {
            given_.notes.push_back(
                fmt::format("{} is read for what the list takes from it.", file.name()));
        } else {
            add(file.name(), {battlescribe::read_list(file, linkable_)});
        }
    }

    /// The choice of a sheet is for the first workbook or page.
    void read_sheets(const ListFile& file) {
        const bool is_first = !std::exchange(has_sheets_, true);
        WorkbookLists book = read_workbook(file, is_first ? request_->sheet : std::nullopt,
                                           *quartermaster_, request_->columns);
        if (is_first) given_.sheets = std::move(book.choices);
        add(file.source.name, std::move(book.lists));
    }

    void add(const std::string& file, std::vector<Rows> lists) {
        given_.files.push_back(file);
        for (Rows& list : lists) {
            const bool is_a_part = lists.size() > 1;
            std::string place =
                is_a_part ? fmt::format("{}, sheet {}", file, in_quotes(list.name)) : file;
            if (is_a_part || one_line(list.name).empty()) list.name = stem_of(file);
            entries_ += list.rows.size() + list.skipped.size();
            check_entries(entries_, file);
            given_.lists.push_back({std::move(place), std::move(list)});
        }
    }

    std::span<const ListFile> files_;
    const ArmyList* request_;
    const Quartermaster* quartermaster_;
    std::vector<battlescribe::File> linkable_;
    GivenLists given_;
    std::size_t entries_ = 0;
    bool has_sheets_ = false;
};

}  // namespace

std::vector<ListFile> open_files(const ArmyList& request) {
    const Source first{request.name, request.bytes};
    if (request.with.empty()) return {open_list(first, request.encoding)};
    if (request.with.size() >= most_list_files)
        refuse("{}: more than the limit of {} files are given together", request.name,
               most_list_files);

    constexpr std::size_t most_megabytes = 32;
    std::vector<ListFile> files{open_one_of_several(first, request.encoding)};
    std::size_t bytes = files.front().source.text.size();
    for (const Source& other : request.with) {
        ListFile file = open_one_of_several(other, request.encoding);
        bytes += file.source.text.size();
        if (bytes > most_megabytes << 20U)
            refuse("{}: the files together are over the limit of {} MB", other.name,
                   most_megabytes);
        const auto twin = std::ranges::find(
            files, file.source.text,
            [](const ListFile& each) -> const std::string& { return each.source.text; });
        if (twin != files.end() && first_tag(file.source.text) != "gameSystem")
            refuse("{} and {} are the same list; give it once", twin->source.name, other.name);
        files.push_back(std::move(file));
    }
    for (const ListFile& file : files) {
        if (file.kind == ListFile::Kind::army)
            refuse("{}: an army's own file is not joined to others; import it alone",
                   file.source.name);
    }
    return files;
}

Rows GivenLists::joined() const {
    Rows all{.name = lists.front().list.name, .notes = notes};
    for (const auto& [place, list] : lists) {
        std::ranges::copy(list.rows, std::back_inserter(all.rows));
        std::ranges::copy(list.skipped, std::back_inserter(all.skipped));
        for (const std::string& note : list.notes)
            all.notes.push_back(lists.size() > 1 ? fmt::format("{}: {}", place, note) : note);
        for (const UnreadColumn& column : list.unread) {
            if (std::ranges::count(all.unread, column.heading, &UnreadColumn::heading) == 0)
                all.unread.push_back(column);
        }
        all.is_catalogue |= list.is_catalogue;
    }
    return all;
}

GivenLists read_lists(std::span<const ListFile> files, const ArmyList& request,
                      const Quartermaster& quartermaster) {
    return GivenFiles(files, request, quartermaster).read();
}

}  // namespace astragal
