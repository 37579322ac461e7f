#include "formats/save.hpp"

#include <map>

#include <boost/crc.hpp>
#include <boost/json.hpp>

#include "base/text.hpp"
#include "formats/tree_json.hpp"

namespace astragal {
namespace {

namespace json = boost::json;

/// Decimals become strings, because Boost.JSON does not read back every double that it writes.
json::value to_json(const Tree& tree) {
    return tree_json(tree, Decimals::as_text);
}

std::string text_of(const json::value& value) {
    return json::value_to<std::string>(value);
}

/// JSON gives no meaning to the order of keys, so a tool may change it without doing damage.
json::value with_sorted_keys(const json::value& value) {
    if (const auto* array = value.if_array()) {
        json::array items;
        for (const json::value& item : *array) items.push_back(with_sorted_keys(item));
        return items;
    }
    if (!value.is_object()) return value;
    std::map<std::string_view, const json::value*> entries;
    for (const auto& entry : value.get_object()) entries.emplace(entry.key(), &entry.value());
    json::object sorted;
    for (const auto& [key, entry] : entries) sorted[key] = with_sorted_keys(*entry);
    return sorted;
}

std::string checksum(const json::object& line) {
    const std::string text = json::serialize(with_sorted_keys(line));
    boost::crc_32_type crc;
    crc.process_bytes(text.data(), text.size());
    return fmt::format("{:08x}", crc.checksum());
}

std::string sealed(json::object line) {
    const std::string sum = checksum(line);
    line["check"] = sum;
    return json::serialize(line) + '\n';
}

json::object parse_line(std::string_view text) {
    constexpr std::size_t longest_line = 16U << 20U;
    if (text.size() > longest_line) refuse("the line is over the limit of 16 MB");
    boost::system::error_code error;
    json::value value = json::parse(text, error);
    if (error) refuse("the save is damaged: this is not JSON ({})", error.message());
    if (!value.is_object()) refuse("the save is damaged: this is not a JSON object");
    return std::move(value.get_object());
}

template <class Read>
auto read_sealed(json::object line, Read read) {
    const json::value sum = line["check"];
    line.stable_erase("check");
#ifndef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION  // A fuzzer would get no further.
    if (sum != json::string(checksum(line)))
        refuse("the save is damaged: the line fails its check");
#endif
    try {
        return read(std::as_const(line));
    } catch (const InputError&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        refuse("the save is damaged: a field is missing or of the wrong kind");
    }
}

json::array to_json(std::span<const SavedSeat> seats) {
    json::array array;
    for (const SavedSeat& seat : seats) {
        array.push_back(json::object{{"side", index_of(seat.side)}, {"player", seat.player}});
    }
    return array;
}

std::vector<SavedSeat> seats_from(const json::value& value) {
    std::vector<SavedSeat> seats;
    for (const json::value& seat : value.as_array()) {
        seats.push_back(
            {both_sides.at(seat.at("side").to_number<std::size_t>()), text_of(seat.at("player"))});
    }
    return seats;
}

}  // namespace

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

std::string encode(const SaveHeader& header) {
    json::object object{{"format", save_format},          {"rules", header.rule_set},
                        {"version", header.version},      {"seed", std::to_string(header.seed)},
                        {"seats", to_json(header.seats)}, {"scenario", header.scenario.text},
                        {"data", to_json(header.data)},   {"state", to_json(header.state)}};
    if (header.is_umpired) object["umpired"] = true;
    return sealed(std::move(object));
}

std::string encode(const SaveEntry& entry, int line) {
    json::object object{{"line", line}, {"seat", entry.seat}, {"command", entry.command}};
    if (entry.secret_of) object["secret"] = index_of(*entry.secret_of);
    if (entry.version) object["version"] = *entry.version;
    if (!entry.seats.empty()) object["seats"] = to_json(entry.seats);
    json::array dice;
    for (const RecordedRoll& roll : entry.dice) {
        const std::vector<Face>& faces = roll.handful.faces;
        dice.push_back(json::object{{"for", roll.label},
                                    {"count", roll.count},
                                    {"faces", json::array(faces.begin(), faces.end())},
                                    {"value", roll.handful.value}});
    }
    object["dice"] = std::move(dice);
    object["changes"] = to_json(entry.changes);
    object["hash"] = entry.hash;
    return sealed(std::move(object));
}

SaveHeader decode_header(std::string_view text) {
    json::object header = parse_line(text);
    const json::value* format = header.if_contains("format");
    if (format == nullptr) refuse("this is not the header of an Astragal save");
    if (!format->is_int64()) refuse("the save is damaged: its format is not a whole number");
    if (*format != save_format) {
        refuse("this Astragal reads saves of format {}, not {}", save_format, format->get_int64());
    }
    return read_sealed(std::move(header), [](const json::object& line) {
        return SaveHeader{text_of(line.at("rules")),
                          line.at("version").to_number<int>(),
                          parse_seed(text_of(line.at("seed"))),
                          seats_from(line.at("seats")),
                          {"its scenario", text_of(line.at("scenario"))},
                          tree_in(line.at("data").as_object()),
                          tree_in(line.at("state")),
                          line.contains("umpired") && line.at("umpired").as_bool()};
    });
}

SaveEntry decode_entry(std::string_view text, int line) {
    return read_sealed(parse_line(text), [line](const json::object& object) {
        if (const int written = object.at("line").to_number<int>(); written != line) {
            refuse("the save is damaged: line {} should come next, but this is its line {}", line,
                   written);
        }
        SaveEntry entry{object.at("seat").to_number<std::size_t>(),
                        text_of(object.at("command")),
                        {},
                        tree_in(object.at("changes")),
                        text_of(object.at("hash"))};
        for (const json::value& roll : object.at("dice").as_array()) {
            entry.dice.push_back({text_of(roll.at("for")),
                                  roll.at("count").to_number<int>(),
                                  {roll.at("value").to_number<int>(),
                                   json::value_to<std::vector<Face>>(roll.at("faces"))}});
        }
        if (const auto* side = object.if_contains("secret"))
            entry.secret_of = *side == 0 ? Side::first : Side::second;
        if (const auto* version = object.if_contains("version")) {
            entry.version = version->to_number<int>();
        }
        if (const auto* seats = object.if_contains("seats")) entry.seats = seats_from(*seats);
        return entry;
    });
}

bool is_save(const Source& source) {
    // TOML cannot start with a brace, and a save whose header is damaged still has its other lines.
    const std::size_t first = source.text.find_first_not_of(" \t\r\n\xef\xbb\xbf");
    return (first != std::string::npos && source.text[first] == '{') ||
           (source.text.find("\n{\"line\":") != std::string::npos &&
            trimmed(source.text).ends_with("\"}"));
}

bool is_torn(std::string_view last_line) {
    const bool has_newline = last_line.ends_with('\n');
    boost::system::error_code error;
    json::parse(trimmed(last_line), error);
    // An editor may have added the newline to a line that is plainly cut short.
    return has_newline ? error == json::error::incomplete : error.failed();
}

}  // namespace astragal
