#include "armies/list_limits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/army_file.hpp"
#include "armies/limit_sentences.hpp"

namespace astragal {

/// One word, or a list of them.
struct LimitWords {
    std::vector<Word> words;
};

template <>
struct Codec<LimitWords> {
    static LimitWords read(const Tree& tree) {
        constexpr std::size_t most_words = 20;
        const auto* list = tree.as<Tree::List>();
        if (list == nullptr) return {{Codec<Word>::read(tree)}};
        if (list->size() > most_words) refuse("it has more than the limit of {} words", most_words);
        LimitWords given;
        std::ranges::transform(*list, std::back_inserter(given.words), Codec<Word>::read);
        return given;
    }
};

template <>
struct Codec<Amount> {
    static Amount read(const Tree& tree) try {
        constexpr int most_parts = 1000;
        const std::string text(trimmed(tree.text()));
        const std::string_view view = text;
        if (const std::size_t stroke = view.find('/'); stroke != std::string_view::npos) {
            const int numerator = parse_int(trimmed(view.substr(0, stroke)), 0, most_parts);
            const int denominator = parse_int(trimmed(view.substr(stroke + 1)), 1, most_parts);
            return {numerator, denominator, fraction_text(numerator, denominator)};
        }
        if (view.ends_with('%')) {
            const Decimal percent = parse_decimal(trimmed(view.substr(0, view.size() - 1)));
            if (percent.scaled < 0 || percent.scaled > most_parts * Decimal::scale) refuse("range");
            return {percent.scaled, 100 * Decimal::scale, fmt::format("{}%", plain(percent))};
        }
        const int number = Codec<int>::read(tree);
        return {number, std::nullopt, std::to_string(number)};
    } catch (const InputError&) {
        refuse(R"(expected a whole number, or a share in quotes such as "1/4" or "25%")");
    }

    static std::string plain(Decimal number) {
        const bool is_whole = number.scaled % Decimal::scale == 0;
        return is_whole ? std::to_string(number.scaled / Decimal::scale) : number.text();
    }
};

enum class LimitMeasure : std::uint8_t { units, points };
BOOST_DESCRIBE_ENUM(LimitMeasure, units, points)

enum class LimitScope : std::uint8_t { army, division };
BOOST_DESCRIBE_ENUM(LimitScope, army, division)

struct LimitEntry {
    LimitWords count;
    std::optional<Amount> least, most;
    std::optional<LimitWords> of;
    std::optional<LimitMeasure> by;
    std::optional<LimitScope> per;
};
BOOST_DESCRIBE_STRUCT(LimitEntry, (), (count, least, most, of, by, per))

namespace {

UnitChoice choice_in(const LimitWords& given, const UnitWords& known) {
    constexpr std::string_view negation = "not-";
    UnitChoice choice;
    for (const Word& word : given.words) {
        const bool is_left_out = canonical(word.text).starts_with(negation);
        const std::string name = word.text.substr(is_left_out ? negation.size() : 0);
        (is_left_out ? choice.left_out : choice.taken).push_back(known.find(name));
    }
    return choice;
}

/// Less than nothing if `part` is under the amount, and more if it is over.
std::int64_t excess(std::int64_t part, std::int64_t whole, const Amount& amount) {
    return amount.denominator ? part * *amount.denominator - amount.numerator * whole
                              : part - amount.numerator;
}

ListLimit limit_in(const Tree& tree, const UnitWords& known, const Form& unit_form) {
    const auto entry = from_tree<LimitEntry>(tree, "limits");
    if (!entry.least && !entry.most) refuse("a limit needs `least`, `most` or both");
    ListLimit limit{.counted = choice_in(entry.count, known),
                    .least = entry.least,
                    .most = entry.most,
                    .whole = choice_in(entry.of.value_or(LimitWords{}), known),
                    .counts_points = entry.by == LimitMeasure::points,
                    .is_per_division = entry.per == LimitScope::division};
    if (entry.least && entry.most) {
        if (entry.most->denominator.has_value() != limit.is_share())
            refuse("`least` and `most` must both be numbers or both be shares; write two limits");
        if (excess(entry.least->numerator, entry.least->denominator.value_or(1), *entry.most) > 0)
            refuse("this limit's `least` is more than its `most`");
    }
    if (entry.of && !limit.is_share()) refuse(R"(`of` goes with a share, such as most = "1/4")");
    if (limit.is_per_division && !has_divisions(unit_form))
        refuse("these rules have no divisions, so a limit cannot be `per` one");
    return limit;
}

/// A unit or a commander, as limits see it.
struct Countable {
    std::set<std::string> keys;
    int points = 0;
};

struct Contingent {
    std::string name;  ///< Empty for the whole army, and for the units that are in no division.
    std::vector<const Countable*> members{};
};

/// An army, whole and by divisions.
class Census {
public:
    Census(const ListedArmy& army, const Quartermaster& quartermaster) {
        members_.reserve(army.units.size() + army.commanders.size());
        for (const Recruit& unit : army.units) {
            const Tree* division = unit.entry.find("division");
            add({keys_fitting(unit), points_of(unit)}, division != nullptr ? division->text() : "");
        }
        for (const ListedCommander& commander : army.commanders) {
            // A commander makes no division by himself, and a general with none is over them all.
            std::optional division = commander.division.value_or("");
            if (!places_.contains(canonical(*division)) ||
                (!commander.division && commander.general.value_or(false)))
                division.reset();
            add({keys_fitting(commander), points_of(commander, quartermaster)}, division);
        }
    }

    [[nodiscard]] std::span<const Contingent> parts_for(const ListLimit& limit) const {
        return limit.is_per_division ? std::span(divisions_) : std::span(&whole_, 1);
    }

private:
    void add(Countable countable, const std::optional<std::string>& division) {
        const Countable* member = &members_.emplace_back(std::move(countable));
        whole_.members.push_back(member);
        if (!division) return;
        const auto [place, is_new] = places_.try_emplace(canonical(*division), divisions_.size());
        if (is_new) divisions_.push_back({*division});
        divisions_[place->second].members.push_back(member);
    }

    std::vector<Countable> members_;
    Contingent whole_;
    std::vector<Contingent> divisions_;
    std::map<std::string, std::size_t> places_;
};

std::vector<std::string> keys_of_words(const std::vector<UnitWord>& words) {
    std::vector<std::string> keys;
    std::ranges::transform(words, std::back_inserter(keys), &UnitWord::key);
    return keys;
}

/// With no word to go by, points are everyone's, and units leave out commanders.
std::int64_t tally_of(const Contingent& part, const UnitChoice& choice, bool counts_points) {
    std::vector<std::string> taken = keys_of_words(choice.taken);
    const std::vector<std::string> left_out = keys_of_words(choice.left_out);
    if (taken.empty() && !counts_points) taken.emplace_back("kind:units");
    std::int64_t tally = 0;
    for (const Countable* member : part.members) {
        const auto fits = [&](const std::string& key) { return member->keys.contains(key); };
        if ((taken.empty() || std::ranges::any_of(taken, fits)) &&
            std::ranges::none_of(left_out, fits))
            tally += counts_points ? member->points : 1;
    }
    return tally;
}

/// Of a limit that is broken, only the divisions that break it are told.
LimitStanding standing_of(const ListLimit& limit, const Census& census) {
    constexpr std::size_t most_told = 8;
    std::vector<std::string> kept;
    std::vector<std::string> broken;
    for (const Contingent& part : census.parts_for(limit)) {
        const std::int64_t counted = tally_of(part, limit.counted, limit.counts_points);
        const std::int64_t whole = tally_of(part, limit.whole, limit.counts_points);
        std::string count = std::to_string(counted);
        if (limit.is_share()) count += fmt::format(" of {}", whole);
        if (limit.counts_points) count += " points";
        if (limit.is_per_division)
            count += part.name.empty() ? " among the units with no division" : " in " + part.name;
        const bool is_kept = (!limit.least || excess(counted, whole, *limit.least) >= 0) &&
                             (!limit.most || excess(counted, whole, *limit.most) <= 0);
        (is_kept ? kept : broken).push_back(std::move(count));
    }
    const bool is_kept = broken.empty();
    std::vector<std::string>& told = is_kept ? kept : broken;
    if (told.size() > most_told) {
        told[most_told - 1] = fmt::format("and {} more", told.size() - most_told + 1);
        told.resize(most_told);
    }
    return {sentence_for(limit),
            told.empty() ? "no divisions" : fmt::to_string(fmt::join(told, ", ")), is_kept};
}

LimitStanding standing_of(const UnitOnOffer& offer, int taken) {
    const auto amount = [](int number) { return Amount{number, {}, std::to_string(number)}; };
    ListLimit limit{.counted = {{{WordGroup::entry, offer.name, offer.name}}}};
    if (offer.least > 0) limit.least = amount(offer.least);
    if (offer.most) limit.most = amount(*offer.most);
    return {sentence_for(limit), std::to_string(taken),
            taken >= offer.least && taken <= offer.most.value_or(taken)};
}

}  // namespace

std::string LimitStanding::line() const {
    return fmt::format("{}: {} It has {}.", is_kept ? "Kept" : "Broken", text, count);
}

std::vector<std::optional<ListLimit>> read_limits(const PickList& list,
                                                  std::span<const Recruit> units,
                                                  const Form& unit_form, Faults& faults) {
    std::vector<std::optional<ListLimit>> limits;
    if (list.limits.empty()) return limits;
    UnitWords known(list, unit_form);
    for (const Recruit& unit : units) known.add_those_of(unit);
    for (const Tree& entry : list.limits) {
        auto& slot = limits.emplace_back();
        faults.attempt(entry.place, [&] { slot = limit_in(entry, known, unit_form); });
    }
    return limits;
}

std::vector<LimitStanding> standings_of(const ListedArmy& army, const PickList& list,
                                        std::span<const std::optional<ListLimit>> limits,
                                        const Quartermaster& quartermaster) {
    std::vector<LimitStanding> standings;
    if (list.points) {
        const std::int64_t points = points_of(army, quartermaster);
        standings.push_back(
            {fmt::format("The army costs at most {}.", Count{*list.points, "point"}),
             Count{points, "point"}.text(), points <= *list.points});
    }
    const Census census(army, quartermaster);
    for (std::size_t index = 0; index < limits.size(); ++index) {
        if (limits[index])
            standings.emplace_back(standing_of(*limits[index], census)).index = index;
    }
    std::map<std::string, int> taken = copies_taken(army.units);
    for (const auto& offer : list.units) {
        if (offer && (offer->least > 0 || offer->most))
            standings.push_back(standing_of(*offer, taken[canonical(offer->name)]));
    }
    return standings;
}

std::vector<LimitStanding> standings_of(const ListedArmy& army, const Rulebook& book) {
    if (army.list.keys().empty()) return {};
    const Recruiter recruiter(book);
    Faults faults;  // Reading the army has told of any.
    const PickList list = read_pick_list(army.list, recruiter, faults);
    return standings_of(army, list, read_limits(list, army.units, recruiter.form(), faults),
                        recruiter.quartermaster());
}

Notes notes_on_limits(const ListedArmy& army, const Rulebook& book) {
    Notes notes;
    for (const LimitStanding& limit : standings_of(army, book)) {
        if (limit.is_kept) continue;
        notes.push_back(fmt::format("{} breaks a limit of its list. {} It has {}.", army.name,
                                    limit.text, limit.count));
    }
    return notes;
}

std::map<std::string, int> copies_taken(std::span<const Recruit> units) {
    std::map<std::string, int> taken;
    for (const Recruit& unit : units) ++taken[canonical(listed_name(unit))];
    return taken;
}

bool has_divisions(const Form& unit_form) {
    return unit_form.find("division") != nullptr;
}

}  // namespace astragal
