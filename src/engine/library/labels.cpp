#include "engine/library/labels.hpp"

#include <charconv>

#include "armies/army_file.hpp"
#include "armies/unpacking.hpp"
#include "engine/escapes.hpp"
#include "engine/limits.hpp"

namespace astragal {
namespace {

constexpr std::string_view label_ending = ".toml";
constexpr std::array<std::string_view, 4> shelf_nouns{"army", "scenario", "house-rules", "offer"};
constexpr std::array<std::string_view, 2> bin_words{"deleted-", "replaced-"};

/// Without the characters that Windows forbids in a file's name.
std::string as_on_disk(std::string_view name) {
    return escaped(name, '%', [](char each) {
        return std::string_view(R"(%:*?"<>|)").find(each) == std::string_view::npos;
    });
}

std::string_view take_word(std::string_view& file) {
    const std::string_view word = file.substr(0, file.find('.'));
    file.remove_prefix(std::min(word.size() + 1, file.size()));
    return word;
}

std::optional<BinTicket> ticket_in(std::string_view word) {
    BinTicket ticket{.was_replaced = word.starts_with(bin_words[1])};
    if (!ticket.was_replaced && !word.starts_with(bin_words[0])) return std::nullopt;
    const std::string_view digits = word.substr(word.find('-') + 1);
    std::from_chars(digits.data(), digits.data() + digits.size(), ticket.number);
    constexpr int highest = 1'000'000'000;
    return ticket.number > 0 && ticket.number < highest ? std::optional(ticket) : std::nullopt;
}

bool is_utf8_name(const std::string& name) try {
    decoded({"the name", name}, "UTF-8");
    return true;
} catch (const InputError&) {
    return false;
}

std::string digits_and_marks_of(std::string_view name) {
    std::string marks(name);
    std::erase_if(marks, [](unsigned char each) { return each > 0x7F || std::isalpha(each) != 0; });
    return marks;
}

}  // namespace

std::string FileLabel::file() const {
    const std::string ticket =
        bin ? fmt::format("{}{}.", bin_words.at(bin->was_replaced ? 1 : 0), bin->number) : "";
    return fmt::format("{}{}.{}{}", ticket, noun_for(shelf), as_on_disk(name), label_ending);
}

std::optional<FileLabel> label_on(std::string_view file) try {
    if (!file.ends_with(label_ending)) return std::nullopt;
    file.remove_suffix(label_ending.size());
    std::string_view word = take_word(file);
    const std::optional<BinTicket> ticket = ticket_in(word);
    if (ticket) word = take_word(file);
    const auto shelf = std::ranges::find(shelf_nouns, word) - shelf_nouns.begin();
    if (shelf == std::ssize(shelf_nouns)) return std::nullopt;
    FileLabel label{static_cast<Shelf>(shelf), unescaped(file, '%'), ticket};
    require_usable(label.name);
    return label;
} catch (const InputError&) {
    return std::nullopt;
}

std::string_view noun_for(Shelf shelf) {
    return shelf_nouns.at(static_cast<std::size_t>(shelf));
}

void require_usable(const std::string& name) {
    if (as_on_disk(name).size() > limits::library_name_bytes)
        refuse("the name is over the limit of {} bytes", limits::library_name_bytes);
    if (trimmed(name).empty()) refuse("the name is blank");
    if (has_control_characters(name)) refuse("a name cannot hold a control character");
    if (!is_utf8_name(name)) refuse("the name is not UTF-8");
    if (trimmed(name) != name) refuse("a name cannot begin or end with a space");
    if (name.starts_with('.') || name.find_first_of("/\\") != std::string::npos)
        refuse("a name is not a path: it cannot begin with a dot, or hold / or \\");
}

bool is_usable(const std::string& name) try {
    require_usable(name);
    return true;
} catch (const InputError&) {
    return false;
}

std::string usable_name(std::string_view wanted) {
    constexpr std::size_t most_bytes =
        limits::library_name_bytes - std::string_view(" (9999)").size();
    std::string name = one_line(wanted, most_bytes);
    std::ranges::replace(name, '/', '-');
    std::ranges::replace(name, '\\', '-');
    name.erase(0, name.find_first_not_of(". "));
    while (as_on_disk(name).size() > most_bytes) name = one_line(name, name.size() - 1);
    return name.empty() ? "Untitled" : name;
}

std::string folded_label(const FileLabel& label) {
    return fmt::format("{}/{}/{}", noun_for(label.shelf), digits_and_marks_of(label.name),
                       bare_letters(label.name));
}

}  // namespace astragal
