#include "engine/guests/offers.hpp"

#include "armies/army_file.hpp"
#include "engine/library/contents.hpp"
#include "engine/limits.hpp"
#include "engine/secrets.hpp"
#include "formats/toml.hpp"

namespace astragal {
namespace {

constexpr std::string_view ticket_note = "# Ticket ";

std::string title_of_offer(const Source& file) {
    const Tree army = parse_toml(file);
    const Tree* name = army.find("name");
    const std::string* text = name == nullptr ? nullptr : name->as<std::string>();
    return text == nullptr ? "An army" : one_line(*text, 2 * limits::guest_name_bytes);
}

}  // namespace

OfferedArmy offered_army(const protocol::NewOffer& offer) {
    const std::string from = one_line(offer.from, limits::guest_name_bytes);
    if (from.empty()) refuse("give your name, so that the host knows whose army it is");
    if (offer.ticket.size() < limits::least_ticket_bytes)
        refuse("ticket: it needs at least {} characters, so that nobody can guess it",
               limits::least_ticket_bytes);

    // Only the digest is kept, so that a file which is passed on gives no hold on the offer.
    const std::string mark = fmt::format("{}{}\n", ticket_note, digest(offer.ticket));
    protocol::Contents contents;
    contents.entry = offer.army;
    contents.notes = std::vector{fmt::format("Offered by {}.", from)};
    const Source file{"the army", mark + text_of(Shelf::offers, contents)};
    if (const auto problem = file_summary(Shelf::offers, file).problem) throw InputError(*problem);
    return {fmt::format("{}, from {}", title_of_offer(file), from), mark, file.text};
}

std::string without_mark(const std::string& text) {
    return text.starts_with(ticket_note) ? text.substr(text.find('\n') + 1) : text;
}

}  // namespace astragal
