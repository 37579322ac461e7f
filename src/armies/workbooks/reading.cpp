#include "armies/workbooks/reading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/spreadsheet.hpp"
#include "armies/workbooks/ods.hpp"
#include "armies/workbooks/web_page.hpp"
#include "armies/workbooks/xlsx.hpp"
#include "base/names.hpp"

namespace astragal {
namespace {

std::vector<Worksheet> worksheets_in(const ListFile& file) {
    if (file.kind == ListFile::Kind::fods) return ods_sheets(file.source);
    ZipFile archive(file.source);
    return file.kind == ListFile::Kind::xlsx ? xlsx_sheets(archive) : ods_sheets(archive);
}

std::string quoted_names(std::span<const Worksheet> sheets) {
    std::vector<std::string> names;
    names.reserve(sheets.size());
    for (const Worksheet& sheet : sheets) names.push_back(in_quotes(sheet.name));
    return fmt::to_string(fmt::join(names, ", "));
}

class WorkbookReading {
public:
    WorkbookReading(const ListFile& file, const Quartermaster& quartermaster,
                    const ColumnChoices& columns)
        : file_(file.source.name),
          is_page_(file.kind == ListFile::Kind::web_page),
          quartermaster_(&quartermaster),
          columns_(&columns) {
        const auto is_list = [&](const Worksheet& sheet) { return headings_on(sheet) > 1; };
        std::vector<Worksheet> sheets =
            is_page_ ? page_tables(file.source, is_list) : worksheets_in(file);
        std::erase_if(sheets, [](const Worksheet& sheet) { return sheet.grid.rows.empty(); });
        if (sheets.empty())
            refuse("{}: {}", file_, is_page_ ? "this page has no table" : "the workbook is empty");
        sort_out(std::move(sheets));
    }

    WorkbookLists read(const std::optional<std::string>& choice) {
        const std::vector<std::string> names = names_of_lists();
        WorkbookLists read;
        const bool is_all = choice ? same_name(*choice, all_sheets) : is_page_;
        if (is_all && is_page_ && lists_.size() > 1) {
            read.lists.push_back(rows_of(stacked(lists_)));
            read.lists.front().notes.push_back(
                fmt::format("The page's {} tables are read as one list.", lists_.size()));
        } else if (is_all) {
            for (const Worksheet& sheet : lists_) read.lists.push_back(rows_of(sheet));
        } else {
            const std::size_t index =
                choice ? refused_at(file_, [&] { return choose_name("sheet", *choice, names); })
                       : 0;
            read.lists.push_back(rows_of(lists_[index]));
            if (names.size() > 1) {
                Notes& notes = read.lists.front().notes;
                notes.insert(
                    notes.begin(),
                    fmt::format("Only {} is read. The lists to choose from are: {}, or {}.",
                                in_quotes(names[index]), fmt::join(names, ", "), all_sheets));
            }
        }
        note_others(read.lists.front().notes);
        if (names.size() > 1) {
            read.choices = names;
            read.choices.emplace(is_page_ ? read.choices.begin() : read.choices.end(), all_sheets);
        }
        return read;
    }

private:
    [[nodiscard]] std::size_t headings_on(const Worksheet& sheet) {
        // A page's tables are each looked at twice.
        constexpr std::size_t most_sheets = 500;
        if (sheet.grid.rows.size() < 2) return 0;
        if (++looks_ > (is_page_ ? 2 : 1) * most_sheets)
            refuse("{}: it has more than the limit of {} sheets or tables", file_, most_sheets);
        return known_headings(sheet.grid, *quartermaster_, *columns_);
    }

    /// A list has two headings that the rules know. Failing any, the likeliest sheet is tried.
    void sort_out(std::vector<Worksheet> sheets) {
        std::vector<std::size_t> headings;
        headings.reserve(sheets.size());
        for (const Worksheet& sheet : sheets)
            headings.push_back(sheet.is_hidden ? 0 : headings_on(sheet));
        const auto likeliest =
            static_cast<std::size_t>(std::ranges::max_element(headings) - headings.begin());
        for (std::size_t index = 0; index < sheets.size(); ++index) {
            Worksheet& sheet = sheets[index];
            if (sheet.is_hidden) {
                hidden_.push_back(std::move(sheet));
            } else if (headings[index] > 1 || index == likeliest) {
                lists_.push_back(std::move(sheet));
            } else if (!is_page_ || sheet.grid.rows.back().cells.size() > 1) {
                others_.push_back(std::move(sheet));
            }
        }
        if (lists_.empty()) {
            refuse(
                "{}: no sheet that is shown has headings that these rules know. Hidden sheets are "
                "not read: {}",
                file_, quoted_names(hidden_));
        }
    }

    /// A page's tables may have no names, or the same.
    [[nodiscard]] std::vector<std::string> names_of_lists() const {
        std::vector<std::string> names;
        for (const Worksheet& sheet : lists_) {
            const bool is_distinct = !sheet.name.empty() && !find_name(sheet.name, names) &&
                                     !same_name(sheet.name, all_sheets);
            names.push_back(is_distinct
                                ? sheet.name
                                : fmt::format("{} {}", sheet.name.empty() ? "Table" : sheet.name,
                                              names.size() + 1));
        }
        return names;
    }

    [[nodiscard]] Rows rows_of(const Worksheet& sheet) const {
        const bool is_one_of_several = lists_.size() > 1 && !is_page_;
        const std::string place =
            is_one_of_several ? fmt::format("{}, sheet {}", file_, in_quotes(sheet.name)) : file_;
        Rows list = rows_on(sheet, place, *quartermaster_, *columns_);
        if (is_one_of_several || is_page_) list.name = sheet.name;
        return list;
    }

    void note_others(Notes& notes) const {
        if (!hidden_.empty())
            notes.push_back(fmt::format("Hidden sheets are not read: {}.", quoted_names(hidden_)));
        if (others_.empty()) return;
        notes.push_back(
            is_page_
                ? fmt::format("Tables with too few known headings are not read: the page has {}.",
                              others_.size())
                : fmt::format("Sheets with too few known headings are not read: {}.",
                              quoted_names(others_)));
    }

    std::string file_;
    bool is_page_;
    const Quartermaster* quartermaster_;
    const ColumnChoices* columns_;
    std::vector<Worksheet> lists_;
    std::vector<Worksheet> hidden_;
    std::vector<Worksheet> others_;
    std::size_t looks_ = 0;
};

}  // namespace

WorkbookLists read_workbook(const ListFile& file, const std::optional<std::string>& choice,
                            const Quartermaster& quartermaster, const ColumnChoices& columns) {
    return WorkbookReading(file, quartermaster, columns).read(choice);
}

}  // namespace astragal
