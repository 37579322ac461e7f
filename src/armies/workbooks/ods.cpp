#include "armies/workbooks/ods.hpp"

#include "armies/army_file.hpp"
#include "armies/xml_file.hpp"

namespace astragal {
namespace ods {
namespace {

void add_words(XmlNode node, std::string& text) {
    for (const XmlNode part : node.children()) {
        if (part.type() != pugi::node_element) {
            text += part.value();
        } else if (is_a(part, "s") || is_a(part, "tab")) {
            text += ' ';
        } else if (is_a(part, "line-break")) {
            text += '\n';
        } else if (!is_a(part, "annotation") && !is_a(part, "ruby-text")) {
            add_words(part, text);
        }
    }
}

/// Its own paragraphs, and not those of a comment or a drawing.
std::string text_in(XmlNode cell) {
    std::string text;
    for (const XmlNode paragraph : cell.children("p")) {
        if (!text.empty()) text += '\n';
        add_words(paragraph, text);
    }
    return text;
}

SheetCell value_of(XmlNode cell) {
    const std::string text = text_in(cell);
    const std::string_view type = value_at(cell, "value-type");
    const bool has_formula = !attribute_of(cell, "formula").empty();
    if (cell.attribute("calcext:value-type").value() == std::string_view("error") ||
        (has_formula && text.starts_with('#')))
        return SheetCell::error(text);
    if (type == "date") return SheetCell::date(value_at(cell, "date-value"));
    if (type == "time") return SheetCell::date(text.empty() ? value_at(cell, "time-value") : text);
    if (type == "boolean") return SheetCell::flag(attribute_of(cell, "boolean-value").as_bool());
    if (has_formula && type.empty() && cell.child("p").empty())
        return SheetCell::formula_with_no_value();

    const pugi::xml_attribute value = attribute_of(cell, "value");
    if (type == "string" || value.empty())
        return {text.empty() ? std::string(value_at(cell, "string-value")) : text};
    if (type == "percentage") return SheetCell::percentage(value.as_double());
    const bool is_fraction = text.find('/') != std::string::npos;
    return is_fraction ? SheetCell::fraction(value.as_double())
                       : SheetCell::number(value.as_double());
}

/// How many rows or columns a row or cell stands for, or spans.
std::int64_t number_of(XmlNode node, std::string_view attribute) {
    return std::max(attribute_of(node, attribute).as_int(1), 1);
}

class Reader {
public:
    explicit Reader(const Source& content) : file_(content), filler_(content.name) {}

    std::vector<Worksheet> read() {
        const XmlNode book = file_.root().child("body").child("spreadsheet");
        if (book.empty()) {
            refuse("{}: this is an OpenDocument file, but not a workbook; save its table as one",
                   file_.name());
        }
        std::set<std::string_view> hiding_styles;
        for (const XmlNode style : file_.root().child("automatic-styles").children("style")) {
            if (value_at(style.child("table-properties"), "display") == "false")
                hiding_styles.insert(value_at(style, "name"));
        }
        std::vector<Worksheet> sheets;
        for (const XmlNode table : book.children("table")) {
            filler_.count(1);
            sheets.push_back({.name = one_line(value_at(table, "name")),
                              .is_hidden = hiding_styles.contains(value_at(table, "style-name"))});
            line_ = 1;
            read_rows(table, sheets.back());
            filler_.finish(sheets.back());
        }
        return sheets;
    }

private:
    /// Neighbouring cells that are alike.
    struct Run {
        SheetCell value;
        std::int64_t first_column;
        std::int64_t end_column;
    };
    using Cells = std::vector<Run>;

    void read_rows(XmlNode holder, Worksheet& sheet) {
        for (const XmlNode child : holder.children()) {
            if (is_a(child, "table-row")) read_row(child, sheet);
            if (is_a(child, "table-header-rows") || is_a(child, "table-rows") ||
                is_a(child, "table-row-group"))
                read_rows(child, sheet);
        }
    }

    /// A sheet ends with one blank row that stands for a million, so blanks are only counted.
    void read_row(XmlNode row, Worksheet& sheet) {
        const std::int64_t end = line_ + number_of(row, "number-rows-repeated");
        const std::string_view visibility = value_at(row, "visibility");
        const Cells cells = read_cells(row, sheet);
        for (; line_ < end && !cells.empty(); ++line_) {
            for (const auto& [value, first, after] : cells) {
                for (auto column = first; column < after; ++column)
                    filler_.put(sheet, line_, column, value);
            }
            if (visibility == "collapse" || visibility == "filter")
                sheet.hidden_lines.insert(static_cast<int>(line_));
        }
        line_ = end;
    }

    /// Records its merges, and gives its filled cells.
    Cells read_cells(XmlNode row, Worksheet& sheet) {
        Cells cells;
        std::int64_t column = 0;
        for (const XmlNode cell : row.children()) {
            if (!is_a(cell, "table-cell") && !is_a(cell, "covered-table-cell")) continue;
            const std::int64_t end = column + number_of(cell, "number-columns-repeated");
            const SheetCell value = is_a(cell, "table-cell") ? value_of(cell) : SheetCell{};
            filler_.merge(sheet, line_, column, number_of(cell, "number-rows-spanned"),
                          number_of(cell, "number-columns-spanned"));
            if (!trimmed(value.text).empty()) cells.push_back({value, column, end});
            column = end;
        }
        return cells;
    }

    XmlFile file_;
    SheetFiller filler_;
    std::int64_t line_ = 1;
};

}  // namespace
}  // namespace ods

std::vector<Worksheet> ods_sheets(ZipFile& archive) {
    constexpr std::string_view manifest = "META-INF/manifest.xml";
    if (archive.holds(manifest) &&
        archive.unpack(manifest).text.find("encryption-data") != std::string::npos)
        refuse("{}: this workbook has a password; save a copy without one", archive.name());
    return ods_sheets(decoded(archive.unpack("content.xml"), "UTF-8"));
}

std::vector<Worksheet> ods_sheets(const Source& content) {
    return ods::Reader(content).read();
}

}  // namespace astragal
