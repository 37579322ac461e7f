#include "session/session.hpp"

#include "dice/seeded_dice.hpp"

namespace astragal {
namespace {

constexpr std::string_view undo_command = "undo";

std::uint64_t dice_in(std::span<const RecordedRoll> rolls) {
    std::uint64_t dice = 0;
    for (const RecordedRoll& roll : rolls) dice += static_cast<std::uint64_t>(roll.count);
    return dice;
}

bool waits_for_both(const Game& game) {
    return game.waits_for(Side::first) && game.waits_for(Side::second);
}

/// If the dice run out, `events` and `phases` hold what came before.
void play(Game& game, Side side, const Command& command, Dice& dice, Session::Events& events,
          std::vector<PhaseStart>& phases) {
    const std::function<void()> at_heading = [&] {
        phases.push_back({events.size() - 1, game.clone()});
    };
    Log log(events, at_heading);
    game.apply(side, command, dice, log);
}

}  // namespace

Session::Session(Opening opening, Players players, std::uint64_t seed)
    : opening_(std::move(opening)),
      seed_(seed),
      game_(opening_.game->clone()),
      recorded_version_(opening_.book.set().version) {
    for (const Side side : both_sides) seats_.push_back({side, players[side]});
    recorded_seats_ = saved_seats();
}

Session::Session(const SaveHeader& header)
    : Session(open_scenario(header.scenario, header.data,
                            header.is_umpired ? Venue::table : Venue::screen),
              {}, header.seed) {
    take_seats(header.seats);
    recorded_version_ = header.version;
    game_->restore(header.state);
    game_->upgrade(recorded_version_);
}

std::optional<std::size_t> Session::seat_to_act() const {
    std::optional<std::size_t> person;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (!game_->waits_for(seats_[seat].side)) continue;
        if (seats_[seat].player != PlayerKind::human) return seat;
        person = person.value_or(seat);
    }
    return person;
}

Side Session::roller(const Roll& roll, std::size_t seat) const {
    const Scenario& scenario = game_->scenario();
    if (const auto side = scenario.names.side_labelled(roll.label.who)) return *side;
    for (const Side side : both_sides) {
        if (scenario.sides[side] == roll.label.who) return side;
    }
    return is_umpired() ? game_->progress().acting : seats_[seat].side;
}

int Session::lines_known_to(Audience audience) const {
    int known = lines_;
    for (const Side side : both_sides) known -= audience.may_know(side) ? 0 : secret_lines_[side];
    return known;
}

void Session::reseat(Players players) {
    for (Seat& seat : seats_) seat.player = players[seat.side];
}

SaveHeader Session::header() const {
    const RuleSet& set = opening_.book.set();
    return {std::string(set.name),  set.version,       seed_,
            saved_seats(),          opening_.scenario, opening_.book.data(),
            opening_.game->state(), is_umpired()};
}

bool Session::was_undone() const {
    return last_command_ == undo_command;
}

void Session::sync() const {
    if (save_) save_->sync();
}

Command Session::decision(std::size_t seat) const {
    Player player(seats_[seat].player);
    return decision(seat, player);
}

Command Session::decision(std::size_t seat, Player& player, const Onlooker& onlooker) const {
    auto command = player.decide(view(seat), stream_for(seat), onlooker);
    if (!command) throw std::logic_error("a computer player has no legal command");
    return std::move(*command);
}

Session::Events Session::submit(std::size_t seat, const Command& command, const Ask& ask) {
    std::unique_ptr<Game> next;
    Events events;
    std::optional<RecordingDice> dice;
    const auto attempt = [&](Dice& source) {
        next = game_->clone();
        events.clear();
        Log log(events);
        next->apply(seats_[seat].side, command, dice.emplace(source), log);
    };
    if (ask) {
        run_with_asked_dice(attempt, [&](const Roll& roll) {
            // A roll that was taken back uses up no dice, or a later command would repeat them.
            SeededDice own_dice({seed_}, dice_rolled_ + dice_in(dice->rolls()));
            return ask(roll, own_dice);
        });
    } else {
        SeededDice own_dice({seed_}, dice_rolled_);
        attempt(own_dice);
    }
    commit(seat, command, dice->rolls(), std::move(next));
    return events;
}

Session::Attempt Session::submit(const Throws& throws) {
    const Command command = game_->parse(throws.command);
    std::unique_ptr<Game> next = game_->clone();
    Attempt attempt;
    std::optional<RecordingDice> dice;
    const auto run = [&](Dice& source) {
        play(*next, seats_[throws.seat].side, command, dice.emplace(source), attempt.events,
             attempt.phases);
    };
    PerSide<bool> is_asked = throws.is_asked;
    std::span<const std::string> answers = throws.answers;
    const auto answer = [&](const Roll& roll) -> std::optional<Handful> {
        if (const Side side = roller(roll, throws.seat); is_asked[side]) {
            if (answers.empty()) return std::nullopt;
            const std::string_view typed = trimmed(answers.front());
            answers = answers.subspan(1);
            if (same_name(typed, "all")) {
                is_asked[side] = false;
                if (is_umpired()) is_asked = {};
            } else if (!typed.empty()) {
                attempt.has_peeked = false;
                return parse_handful(typed, roll);
            }
        }
        attempt.has_peeked = true;
        SeededDice own_dice({seed_}, dice_rolled_ + dice_in(dice->rolls()));
        own_dice.roll(roll);
        return own_dice.last();
    };
    attempt.wanted = run_until_unanswered(run, answer);
    if (attempt.wanted) return attempt;
    commit(throws.seat, command, dice->rolls(), std::move(next));
    return attempt;
}

Session::Events Session::undo(std::size_t seat) {
    std::unique_ptr<Game> earlier = before_last_command(seat);
    const SaveEntry entry{seat, std::string(undo_command), {}, {}, {}, undoable_.back().secret_of};
    Events events = undo_notice(entry);
    record(entry, *earlier);
    accept(entry, std::exchange(game_, std::move(earlier)));
    return events;
}

Session::Events Session::follow(const SaveEntry& entry) {
    Events events = take(entry, game_->clone());
    if (recorded_version_ == opening_.book.set().version && hash_text(game_->hash()) != entry.hash)
        refuse(
            "the save is damaged: its commands do not lead to the position that it records here");
    return events;
}

Session::Events Session::skim(const SaveEntry& entry) {
    has_skimmed_ = true;
    return take(entry, nullptr);
}

Session::Events Session::take(const SaveEntry& entry, std::unique_ptr<Game> before) {
    if (entry.seat >= seats_.size()) refuse("there is no seat {}", entry.seat);
    if (!entry.seats.empty()) take_seats(entry.seats);
    recorded_version_ = entry.version.value_or(recorded_version_);
    last_phases_.clear();

    if (recorded_version_ != opening_.book.set().version) {
        game_->restore(entry.changes);
        game_->upgrade(recorded_version_);
        accept(entry, nullptr);
        return {{.text = fmt::format("{}, under version {} of the rules.", in_quotes(entry.command),
                                     recorded_version_),
                 .secret_of = entry.secret_of}};
    }
    Events events;
    SaveEntry played{entry.seat, entry.command, entry.dice, {}, {}, entry.secret_of};
    bool is_revealing = false;
    if (entry.command != undo_command) {
        const Side side = seats_[entry.seat].side;
        const Command command = game_->parse(entry.command);
        is_revealing = game_->secrecy(side, command).is_revealing;
        ReplayedDice replayed(entry.dice);
        RecordingDice dice(replayed);
        play(*game_, side, command, dice, events, last_phases_);
        replayed.require_all_used();
        played.dice = dice.rolls();
    } else {
        if (has_skimmed_ && undoable_.empty()) {
            game_->restore(entry.changes);
        } else {
            game_ = before_last_command(entry.seat);
        }
        events = undo_notice(entry);
    }
    accept(played, std::move(before), is_revealing);
    return events;
}

std::vector<SavedSeat> Session::saved_seats() const {
    std::vector<SavedSeat> saved;
    saved.reserve(seats_.size());
    for (const Seat& seat : seats_) saved.push_back({seat.side, name_of(seat.player)});
    return saved;
}

void Session::take_seats(std::span<const SavedSeat> saved) {
    if (!std::ranges::equal(saved, seats_, {}, &SavedSeat::side, &Seat::side)) {
        refuse("expected one seat for each side, in order");
    }
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        seats_[seat].player = Codec<PlayerKind>::read({saved[seat].player});
    }
    recorded_seats_ = saved_seats();
}

void Session::record(SaveEntry entry, const Game& next) {
    if (!save_ && text_ == nullptr) return;
    const int version = opening_.book.set().version;
    if (version != recorded_version_) entry.version = version;
    if (saved_seats() != recorded_seats_) entry.seats = saved_seats();
    entry.changes = next.changes_since(*game_);
    entry.hash = hash_text(next.hash());
    const std::string line = encode(entry, lines_ + 1);
    if (save_) save_->append(line);
    if (text_ != nullptr) *text_ += line;
    recorded_version_ = version;
    recorded_seats_ = saved_seats();
}

void Session::commit(std::size_t seat, const Command& command, std::vector<RecordedRoll> dice,
                     std::unique_ptr<Game> next) {
    const Secrecy secrecy = game_->secrecy(seats_[seat].side, command);
    const SaveEntry entry{seat, game_->spell(command), std::move(dice), {}, {}, secrecy.secret_of};
    record(entry, *next);
    accept(entry, std::exchange(game_, std::move(next)), secrecy.is_revealing);
}

void Session::accept(const SaveEntry& entry, std::unique_ptr<Game> before, bool is_revealing) {
    ++lines_;
    ++seats_[entry.seat].decisions;
    dice_rolled_ += dice_in(entry.dice);
    last_command_ = entry.command;
    last_rolls_ = entry.dice;
    last_secret_of_ = entry.secret_of;
    if (entry.secret_of) ++secret_lines_[*entry.secret_of];
    const bool is_same_seat = std::exchange(last_seat_, entry.seat) == entry.seat;

    if (!before) {
        undoable_.clear();
        return;
    }
    if (was_undone()) {
        if (!undoable_.empty()) undoable_.pop_back();
        return;
    }
    if (!is_umpired()) {
        // While both sides can act, the loss of an undo would tell of the other's secret command.
        const bool is_final = is_revealing || !entry.dice.empty() || waits_for_both(*before) ||
                              waits_for_both(*game_);
        if (!is_same_seat || is_final) undoable_.clear();
        if (is_final) return;
        if (undoable_.size() == most_undoable) undoable_.erase(undoable_.begin());
    }
    undoable_.push_back({std::move(before), entry.command, entry.secret_of});
}

Session::Events Session::undo_notice(const SaveEntry& entry) const {
    if (!is_umpired())
        return {{.text = "The last order is taken back.", .secret_of = entry.secret_of}};
    // A player's secret order may be given again, once the ruling before it is taken back.
    const char* deed = entry.secret_of ? "goes back to before" : "takes back";
    return {{.text = fmt::format("The umpire {} \"{}\".", deed, undoable_.back().command),
             .secret_of = entry.secret_of}};
}

std::unique_ptr<Game> Session::before_last_command(std::size_t seat) const {
    if (!can_undo(seat)) {
        refuse(
            "there is nothing to undo: it stops at a roll of the dice or the other side's order");
    }
    return undoable_.back().before->clone();
}

}  // namespace astragal
