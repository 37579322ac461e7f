#include "armies/workbooks/xlsx.hpp"

#include <charconv>
#include <chrono>
#include <cmath>

#include "armies/army_file.hpp"
#include "armies/xml_file.hpp"

namespace astragal {
namespace xlsx {
namespace {

XmlFile part_at(ZipFile& archive, std::string_view path) {
    return XmlFile(decoded(archive.unpack(path), "UTF-8"));
}

/// A part of the package that another refers to.
struct Relation {
    std::string kind;  ///< Such as "worksheet".
    std::string path;
};

/// By their ids. With no `part`, those of the package itself.
std::map<std::string, Relation> relations_of(ZipFile& archive, const std::string& part = "") {
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    const XmlFile list =
        part_at(archive, fmt::format("{}_rels/{}.rels", folder, part.substr(folder.size())));
    std::map<std::string, Relation> relations;
    for (const XmlNode each : list.root().children("Relationship")) {
        const std::string_view type = value_at(each, "Type");
        const std::string target(value_at(each, "Target"));
        relations[std::string(value_at(each, "Id"))] = {
            std::string(type.substr(type.rfind('/') + 1)),
            target.starts_with('/') ? target.substr(1) : folder + target};
    }
    return relations;
}

/// Empty if there is none.
std::string path_of_kind(const std::map<std::string, Relation>& relations, std::string_view kind) {
    for (const auto& [id, relation] : relations) {
        if (relation.kind == kind) return relation.path;
    }
    return "";
}

/// Excel writes a control character as `_x000D_`, and the `_` that begins such text as `_x005F_`.
std::string unescaped(std::string_view text) {
    constexpr std::size_t length = 7;
    std::string plain;
    while (!text.empty()) {
        unsigned char code = 0;
        const bool is_escape =
            text.size() >= length && text.starts_with("_x00") && text[6] == '_' &&
            std::from_chars(&text[4], &text[6], code, 16).ptr == &text[6] && code > 0 && code < 128;
        plain += is_escape ? static_cast<char>(code) : text.front();
        text.remove_prefix(is_escape ? length : 1);
    }
    return plain;
}

/// Its plain text and its styled runs, without any guide to how they are said.
std::string text_in(XmlNode string) {
    std::string text = string.child("t").text().get();
    for (const XmlNode run : string.children("r")) text += run.child("t").text().get();
    return unescaped(text);
}

enum class Shown : std::uint8_t { number, percentage, fraction, date };

/// A number format without what it prints as it stands, such as "pts", or takes as a colour.
std::string symbols_in(std::string_view format) {
    std::string symbols;
    while (!format.empty()) {
        const char first = format.front();
        std::size_t last = 0;
        if (first == '"' || first == '[') {
            last = format.find(first == '"' ? '"' : ']', 1);
        } else if (first == '\\' || first == '_' || first == '*') {
            last = 1;
        } else {
            symbols += first;
        }
        format.remove_prefix(std::min(last, format.size() - 1) + 1);
    }
    return lower_case(symbols);
}

Shown shown_by(std::string_view format) {
    const std::string symbols = symbols_in(format);
    if (symbols.find_first_of("dmyhs") != std::string::npos) return Shown::date;
    if (symbols.find('/') != std::string::npos) return Shown::fraction;
    return symbols.find('%') != std::string::npos ? Shown::percentage : Shown::number;
}

/// A workbook gives these formats by number alone.
Shown shown_by(int format) {
    const auto is_within = [&](int first, int last) { return format >= first && format <= last; };
    if (is_within(9, 10)) return Shown::percentage;
    if (is_within(12, 13)) return Shown::fraction;
    const bool is_date =
        is_within(14, 22) || is_within(27, 36) || is_within(45, 47) || is_within(50, 58);
    return is_date ? Shown::date : Shown::number;
}

/// How each style shows a number.
std::vector<Shown> styles_in(XmlNode styles) {
    std::map<int, Shown> own;
    for (const XmlNode format : styles.child("numFmts").children("numFmt"))
        own[format.attribute("numFmtId").as_int()] = shown_by(value_at(format, "formatCode"));
    std::vector<Shown> shown;
    for (const XmlNode style : styles.child("cellXfs").children("xf")) {
        const int format = style.attribute("numFmtId").as_int();
        shown.push_back(own.contains(format) ? own[format] : shown_by(format));
    }
    return shown;
}

struct Address {
    std::int64_t line = 0;
    std::int64_t column = -1;
};

/// "B7" is line 7 and column 1.
Address address_in(std::string_view text) {
    constexpr std::size_t most_letters = 4;
    std::int64_t letters = 0;
    std::size_t at = 0;
    for (; at < std::min(text.size(), most_letters) && text[at] >= 'A' && text[at] <= 'Z'; ++at)
        letters = 26 * letters + (text[at] - 'A' + 1);
    int line = 0;
    std::from_chars(text.data() + at, text.data() + text.size(), line);
    return {line, letters - 1};
}

class Reader {
public:
    explicit Reader(ZipFile& archive) : archive_(&archive), filler_(archive.name()) {}

    std::vector<Worksheet> read() {
        const std::string path = path_of_kind(relations_of(*archive_), "officeDocument");
        if (!path.ends_with(".xml") || path.starts_with("word/") || path.starts_with("ppt/")) {
            refuse("{}: this is an Office file, but not an .xlsx workbook; save its table as one",
                   archive_->name());
        }
        const XmlFile book = part_at(*archive_, path);
        counts_from_1904_ = book.root().child("workbookPr").attribute("date1904").as_bool();
        const auto relations = relations_of(*archive_, path);
        if (const std::string part = path_of_kind(relations, "styles"); archive_->holds(part))
            styles_ = styles_in(part_at(*archive_, part).root());
        if (const std::string part = path_of_kind(relations, "sharedStrings");
            archive_->holds(part))
            read_strings(part_at(*archive_, part).root());

        std::vector<Worksheet> sheets;
        for (const XmlNode tab : book.root().child("sheets").children("sheet")) {
            const auto part = relations.find(std::string(value_at(tab, "id")));
            if (part == relations.end() || part->second.kind != "worksheet") continue;
            const std::string_view state = value_at(tab, "state");
            sheets.push_back({.name = one_line(value_at(tab, "name")),
                              .is_hidden = state == "hidden" || state == "veryHidden"});
            fill(sheets.back(), part_at(*archive_, part->second.path).root());
        }
        return sheets;
    }

private:
    void read_strings(XmlNode table) {
        for (const XmlNode string : table.children("si")) strings_.push_back(text_in(string));
    }

    /// A row or cell that does not say where it is follows the one before.
    void fill(Worksheet& sheet, XmlNode part) {
        filler_.count(1);
        std::int64_t line = 0;
        for (const XmlNode row : part.child("sheetData").children("row")) {
            line = row.attribute("r").empty() ? line + 1 : row.attribute("r").as_int();
            Address at{line};
            for (const XmlNode cell : row.children("c")) {
                const std::string_view address = value_at(cell, "r");
                at = address.empty() ? Address{at.line, at.column + 1} : address_in(address);
                filler_.put(sheet, at.line, at.column, value_of(cell));
            }
            line = at.line;
            if (row.attribute("hidden").as_bool())
                sheet.hidden_lines.insert(static_cast<int>(line));
        }
        for (const XmlNode merge : part.child("mergeCells").children("mergeCell")) {
            const std::string_view range = value_at(merge, "ref");
            const Address first = address_in(range);
            const Address last = address_in(range.substr(range.find(':') + 1));
            filler_.merge(sheet, first.line, first.column, last.line - first.line + 1,
                          last.column - first.column + 1);
        }
        filler_.finish(sheet);
    }

    [[nodiscard]] SheetCell value_of(XmlNode cell) const {
        const std::string_view type = value_at(cell, "t");
        if (type == "inlineStr") return {text_in(cell.child("is"))};
        const pugi::xml_text value = cell.child("v").text();
        if (type == "str" && !cell.child("v").empty()) return {unescaped(value.get())};
        if (trimmed(value.get()).empty())
            return cell.child("f").empty() ? SheetCell{} : SheetCell::formula_with_no_value();
        if (type == "b") return SheetCell::flag(value.as_bool());
        if (type == "e") return SheetCell::error(value.get());
        if (type == "d") return SheetCell::date(value.get());
        if (type != "s") return number_in(value.as_double(), cell.attribute("s").as_uint());
        if (value.as_uint() >= strings_.size())
            refuse("{}: it is damaged: the text of a cell is missing", archive_->name());
        return {strings_[value.as_uint()]};
    }

    [[nodiscard]] SheetCell number_in(double value, std::size_t style) const {
        const Shown shown = style < styles_.size() ? styles_[style] : Shown::number;
        if (shown == Shown::date) return SheetCell::date(date_text(value));
        if (shown == Shown::fraction) return SheetCell::fraction(value);
        return shown == Shown::percentage ? SheetCell::percentage(value) : SheetCell::number(value);
    }

    /// A date is kept as a number of days, and a time as a part of one.
    [[nodiscard]] std::string date_text(double serial) const {
        namespace chrono = std::chrono;
        constexpr double last_day = 2'958'465;
        if (std::isnan(serial) || serial < 0 || serial > last_day) return "########";
        if (serial < 1) {
            const auto minutes = std::lround(serial * 24 * 60);
            return fmt::format("{}:{:02}", minutes / 60, minutes % 60);
        }
        const chrono::sys_days epoch =
            counts_from_1904_ ? chrono::year(1904) / 1 / 1 : chrono::year(1899) / 12 / 30;
        const chrono::year_month_day date(epoch + chrono::days(static_cast<int>(serial)));
        return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                           unsigned{date.day()});
    }

    ZipFile* archive_;
    SheetFiller filler_;
    std::vector<std::string> strings_;
    std::vector<Shown> styles_;
    bool counts_from_1904_ = false;
};

}  // namespace
}  // namespace xlsx

std::vector<Worksheet> xlsx_sheets(ZipFile& archive) {
    return xlsx::Reader(archive).read();
}

}  // namespace astragal
