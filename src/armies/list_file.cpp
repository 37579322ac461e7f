#include "armies/list_file.hpp"

#include "armies/rows.hpp"
#include "armies/unpacking.hpp"
#include "armies/xml_file.hpp"

namespace astragal {
namespace {

bool has_ending(const Source& file, std::string_view endings) {
    return std::ranges::count(split(endings), lower_case(extension_of(file.name))) > 0;
}

/// Kinds of file that hold lists and are not read, by how they begin.
void refuse_other_formats(const Source& file) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> others{{
        {"\xD0\xCF\x11\xE0",
         "an old Office file, such as .xls, or one with a password; save it as .xlsx, with no "
         "password"},
        {"%PDF-", "a PDF; copy its table into a spreadsheet, and import that"},
        {"{\\rtf", "rich text; copy its table into a spreadsheet, and import that"},
        {"bplist00", "a web archive; save the page as HTML"},
        {"MIME-Version:", "a web archive; save the page as HTML"},
        {"From: <Saved by", "a web archive; save the page as HTML"},
        {"\x89PNG", "a picture; type its list into a spreadsheet, and import that"},
    }};
    for (const auto& [start, what] : others) {
        if (file.text.starts_with(start)) refuse("{}: this is {}", file.name, what);
    }
}

/// What a web page or an XML file says that it is written in. Empty if it does not say.
std::string declared_encoding(std::string_view bytes) {
    constexpr std::size_t longest_head = 8192;
    const std::string head = lower_case(bytes.substr(0, longest_head));
    const std::string_view key =
        head.starts_with("<?xml") && head.find("charset=") == std::string::npos ? "encoding="
                                                                                : "charset=";
    const std::size_t at = head.find(key);
    if (at == std::string::npos || !trimmed(head).starts_with('<')) return "";
    const auto words = split(std::string_view(head).substr(at + key.size()), " \t\r\n\"';/>?");
    if (words.empty()) return "";
    // As in a browser, these stand for the Windows encoding that extends them.
    const bool is_western = words.front() == "iso-8859-1" || words.front() == "us-ascii";
    return is_western ? "windows-1252" : std::string(words.front());
}

/// UTF-8 comes first, since a clipboard converts a page's text and keeps its declaration.
Source text_of_list(const Source& bytes, const std::optional<std::string>& encoding) {
    if (encoding) return decoded(bytes, *encoding);
    try {
        return decoded(bytes, "UTF-8");
    } catch (const WrongEncoding&) {
        const std::string declared = declared_encoding(bytes.text);
        if (declared.empty()) throw;
        return decoded(bytes, declared);
    }
}

ListFile::Kind kind_of_markup(const Source& file) {
    using enum ListFile::Kind;
    const std::string_view tag = first_tag(file.text);
    if (tag == "roster" || tag == "catalogue" || tag == "gameSystem") return battlescribe;
    if (tag == "document") return fods;
    if (tag == "Workbook")
        refuse("{}: this is a workbook of Excel 2003; save it as .xlsx", file.name);
    const std::string text = lower_case(file.text);
    const bool is_html = std::ranges::any_of(
        split("<html <table <tr <body <div <meta <p> <span"),
        [&](std::string_view start) { return text.find(start) != std::string::npos; });
    // BattleScribe's reader says what any other XML is.
    return is_html ? web_page : battlescribe;
}

ListFile::Kind kind_of_text(const Source& file) {
    using enum ListFile::Kind;
    const std::string_view text = trimmed(file.text);
    if (text.empty()) refuse("{}: the file is empty", file.name);
    if (text.starts_with('<')) return kind_of_markup(file);
    if (text.starts_with('{')) return battlescribe;
    if (has_ending(file, ".toml") || text.starts_with("format = ")) return army;
    // Windows puts some lines of its own before a page on the clipboard.
    if ((has_ending(file, ".html .htm") || text.starts_with("Version:")) &&
        lower_case(text).find("<table") != std::string::npos)
        return web_page;
    if (has_ending(file, ".ros .rosz .cat .catz .gst .gstz"))
        refuse("{}: this is not a BattleScribe file: it is not XML, packed or plain", file.name);
    if (has_ending(file, ".json") || (text.starts_with('[') && text.ends_with("}]")))
        refuse("{}: this is not a roster that New Recruit exported", file.name);
    return csv;
}

}  // namespace

ListFile open_list(const Source& bytes, const std::optional<std::string>& encoding) {
    if (bytes.text.size() > most_list_megabytes << 20U)
        refuse("{}: the file is over the limit of {} MB", bytes.name, most_list_megabytes);
    Source source = bytes;
    if (is_zip(bytes)) {
        ZipFile archive(bytes);
        if (archive.holds("[Content_Types].xml")) return {ListFile::Kind::xlsx, bytes};
        if (archive.holds("mimetype") || archive.holds("content.xml"))
            return {ListFile::Kind::ods, bytes};
        if (archive.holds("Index/Document.iwa") || has_ending(bytes, ".numbers"))
            refuse("{}: this is a file of Numbers or Pages; export its table to Excel or CSV",
                   bytes.name);
        source = only_list_in(archive);
    }
    refuse_other_formats(source);
    source = text_of_list(source, encoding);
    return {kind_of_text(source), source};
}

}  // namespace astragal
