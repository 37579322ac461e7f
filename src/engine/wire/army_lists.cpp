#include "engine/wire/army_lists.hpp"

#include "armies/cards.hpp"
#include "armies/options.hpp"
#include "armies/signposts.hpp"
#include "engine/wire/values.hpp"
#include "engine/wire/workshop.hpp"
#include "formats/scenario_file.hpp"
#include "formats/toml.hpp"

namespace astragal {
namespace {

/// Prices the units of one check, and lays their values out under one row of headings.
class UnitPricer {
public:
    UnitPricer(const Recruiter& recruiter, const ArmyReading& reading, std::span<const Recruit> all)
        : recruiter_(&recruiter), keys_(value_keys(all)), taken_(copies_taken(reading.army.units)) {
        for (int index = 0; const auto& offer : reading.list.units) {
            if (offer) offers_.emplace(canonical(offer->name), index);
            ++index;
        }
    }

    [[nodiscard]] std::vector<std::string> headings() const { return list_of(keys_, heading_for); }

    protocol::PricedUnit priced(const Recruit& unit) {
        const auto offer = offers_.find(canonical(listed_name(unit)));
        return {.name = unit.name,
                .emblem = unit.emblem,
                .kind = kind_of(unit),
                .values = values_under(keys_, unit),
                .summary = values_summary(unit),
                .in_force = wire_entry(values_in_force(unit, *recruiter_)),
                .points = points_of(unit),
                .working = points_text(unit),
                .unenforced = unit.listing.unenforced,
                .options = options_priced(listed_entry(unit)),
                .offer = offer != offers_.end() ? std::optional(offer->second) : std::nullopt};
    }

    protocol::OfferedUnit offered(const UnitOnOffer& offer) {
        return {wire_entry(entry_to_take(offer)), priced(offer.unit), offer.least, offer.most,
                taken_[canonical(offer.name)]};
    }

private:
    /// Most units are copies of another, but for their divisions.
    const std::vector<protocol::PricedOption>& options_priced(const Tree& listed) {
        Tree likeness = listed;
        likeness.take("division");
        const auto [known, is_new] = options_.try_emplace(inline_toml(likeness));
        if (!is_new || listed.find("options") == nullptr) return known->second;
        const Tree base = recruiter_->base_for_options(listed);
        const std::vector<UnitOption> options = options_of(listed);
        for (std::size_t index = 0; const UnitOption& option : options) {
            auto& told = known->second.emplace_back(protocol::PricedOption{
                option.name, option.effect(), option.points ? option.points->value : 0,
                option.is_taken(), option.one_of});
            try {
                told.points = price_of_option(base, options, index++, recruiter_->quartermaster());
            } catch (const InputError& error) {
                told.refusal = without_signposts(split(error.what(), "\n").front());
            }
        }
        return known->second;
    }

    const Recruiter* recruiter_;
    std::vector<std::string> keys_;
    std::map<std::string, int> taken_;
    std::map<std::string, int> offers_;
    std::map<std::string, std::vector<protocol::PricedOption>> options_;
};

std::vector<UnitOnOffer> troop_types_offered(const Recruiter& recruiter) {
    return list_of(troop_type_entries(recruiter.quartermaster()), [&](const Tree& entry) {
        Recruit unit = recruit(entry, recruiter.quartermaster());
        std::string name = unit.name;
        return UnitOnOffer{std::move(unit), std::move(name)};
    });
}

std::vector<protocol::OfferedCommander> commanders_offered(const PickList& list,
                                                           const Recruiter& recruiter) {
    const Quartermaster& quartermaster = recruiter.quartermaster();
    std::vector<ListedCommander> commanders;
    for (const auto& commander : list.commanders) {
        if (commander) commanders.push_back(*commander);
    }
    if (commanders.empty() && quartermaster.lists_commanders()) {
        if (has_divisions(recruiter.form()))
            commanders.push_back({.name = "General", .general = true});
        commanders.push_back({.name = "Commander"});
    }
    return list_of(commanders, [&](const ListedCommander& each) {
        return protocol::OfferedCommander{wire_entry(commander_entry(each)),
                                          wire_commander(each, points_of(each, quartermaster))};
    });
}

/// Leadership and a general count only under rules that have divisions.
std::optional<protocol::Form> commander_form_of(const Recruiter& recruiter) {
    if (!recruiter.quartermaster().lists_commanders()) return std::nullopt;
    Form form = form_of<ListedCommander>();
    std::erase_if(form.parts, [&](const Form& part) {
        return !has_divisions(recruiter.form()) &&
               (part.key == "leadership" || part.key == "general");
    });
    return wire_form(form);
}

std::vector<protocol::Division> divisions_in(const ArmyReading& reading,
                                             const Quartermaster& quartermaster) {
    std::vector<protocol::Division> divisions;
    std::map<std::string, std::size_t> places;
    const auto called = [&](const std::string& name) -> protocol::Division& {
        const auto [place, is_new] = places.try_emplace(canonical(name), divisions.size());
        return is_new ? divisions.emplace_back(protocol::Division{name}) : divisions[place->second];
    };
    for (std::size_t index = 0; index < reading.units.size(); ++index) {
        if (!reading.units[index]) continue;
        const Recruit& unit = reading.army.units[*reading.units[index]];
        const Tree* name = unit.entry.find("division");
        protocol::Division& division = called(name != nullptr ? name->text() : "");
        division.units.push_back(static_cast<int>(index));
        division.points += points_of(unit);
    }
    for (std::size_t index = 0; index < reading.commanders.size(); ++index) {
        if (!reading.commanders[index]) continue;
        const ListedCommander& commander = reading.army.commanders[*reading.commanders[index]];
        protocol::Division& division = called(commander.division.value_or(""));
        division.commanders.push_back(static_cast<int>(index));
        division.points += points_of(commander, quartermaster);
    }
    std::ranges::stable_partition(divisions, [](const auto& each) { return !each.name.empty(); });
    return divisions;
}

std::vector<protocol::LimitWord> limit_words_of(const PickList& list, const Form& unit_form) {
    const UnitWords words(list, unit_form);
    return list_of(words.all(), [&](const UnitWord& word) {
        return protocol::LimitWord{words.spelling(word), capitalised(word.text),
                                   static_cast<protocol::LimitGroup>(word.group)};
    });
}

protocol::ShippedList wire_shipped_list(const ShippedScenario& shipped, const Rulebook& published) {
    const ArmyFile file = army_in(shipped_source(shipped.path));
    const Rulebook book = rulebook_with(published.set(), {&file, 1});
    const ListedArmy army = read_army(file, book);
    return {.key = shipped.name,
            .name = army.list.find("name")->text(),
            .about = std::string(trimmed(army.list.find("about")->text())),
            .points = points_of(army, *book.rules().quartermaster()),
            .army = entry_under(book.set(), army_entry(army))};
}

}  // namespace

protocol::ArmyCheck wire_check(const ArmyCheck& check) {
    const ArmyReading& reading = check.reading;
    const ListedArmy& army = reading.army;
    const Recruiter recruiter(check.book, check.army, army.house);
    const Quartermaster& quartermaster = recruiter.quartermaster();
    const std::vector<UnitOnOffer> types = troop_types_offered(recruiter);
    std::vector<Recruit> all = army.units;
    for (const auto& offer : reading.list.units) {
        if (offer) all.push_back(offer->unit);
    }
    std::ranges::transform(types, std::back_inserter(all), &UnitOnOffer::unit);
    UnitPricer pricer(recruiter, reading, all);

    const auto unit_at = [&](std::size_t place) { return pricer.priced(army.units[place]); };
    const auto commander_at = [&](std::size_t place) {
        const ListedCommander& commander = army.commanders[place];
        return wire_commander(commander, points_of(commander, quartermaster));
    };
    const auto offered = [&](const UnitOnOffer& offer) { return pricer.offered(offer); };
    const auto each_sound = [](const auto& items, auto convert) {
        return list_of(items, [&](const auto& item) { return if_any(item, convert); });
    };
    const bool is_divided = has_divisions(recruiter.form());
    return {.problems = list_of(check.problems, wire_problem),
            .army = entry_under(check.book.set(), check.army),
            .toml = check.toml,
            .headings = pricer.headings(),
            .units = each_sound(reading.units, unit_at),
            .commanders = each_sound(reading.commanders, commander_at),
            .divisions = is_divided ? divisions_in(reading, quartermaster)
                                    : std::vector<protocol::Division>{},
            .points = points_of(army, quartermaster),
            .points_limit = reading.list.points,
            .limits = list_of(standings_of(army, reading.list, reading.limits, quartermaster),
                              wire_limit),
            .offers = each_sound(reading.list.units, offered),
            .offered_commanders = commanders_offered(reading.list, recruiter),
            .troop_types = list_of(types, offered),
            .unit_form = wire_form(recruiter.form()),
            .commander_form = commander_form_of(recruiter),
            .has_divisions = is_divided,
            .limit_words = limit_words_of(reading.list, recruiter.form())};
}

protocol::ArmyLists wire_army_lists(const Rulebook& book) {
    protocol::ArmyLists lists{.troop_types = wire_entry(table_of(
                                  {{"name", "Troop types"},
                                   {"units", troop_type_entries(*book.rules().quartermaster())}}))};
    for (const ShippedScenario& shipped : shipped_lists()) {
        if (shipped.path.starts_with(fmt::format("{}/", book.set().name)))
            lists.shipped.push_back(wire_shipped_list(shipped, book));
    }
    return lists;
}

protocol::Limit wire_limit(const LimitStanding& limit) {
    return {limit.text, limit.count, limit.is_kept,
            if_any(limit.index, [](std::size_t index) { return static_cast<int>(index); })};
}

}  // namespace astragal
