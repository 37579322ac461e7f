#include "engine/games/match.hpp"

#include "engine/games/auto_pass.hpp"
#include "game/common_commands.hpp"

namespace astragal {

Match::Match(Session session, RoomRecord record, Watcher watch)
    : session_(std::move(session)),
      record_(std::move(record)),
      watch_(std::move(watch)),
      players_(seated(session_.players())) {
    const std::optional<HeldCommand> held = std::exchange(record_.held, std::nullopt);
    if (!held || held->line != session_.lines()) return;
    try {
        advance(*held);
        --record_.held_changes;  // Taking it up again is no change.
    } catch (const InputError&) {
        // The rules were corrected in mid-roll, so the command must be given again.
        ++record_.held_changes;
    }
}

Audience Match::audience_of(Role role) const {
    if (is_game_master(role)) return Audience::all_knowing();
    const bool is_shared =
        role == Role::both && session_.game().keeps_secrets() && !session_.is_umpired();
    // Both players are at the screen while the dice are rolled.
    return Audience(is_shared && !attempt_ ? side_to_act(role) : own_side_of(role));
}

std::string Match::revision(Role role) const {
    const bool is_shared = role == Role::both && !session_.is_umpired();
    const int lines = is_shared ? session_.lines() : session_.lines_known_to(audience_of(role));
    return fmt::format("{}.{}", lines, record_.held_changes);
}

std::optional<Side> Match::side_to_act(Role role) const {
    const std::optional<Side> own = own_side_of(role);
    return own && session_.game().waits_for(*own) ? own : session_.game().side_to_act();
}

std::optional<Side> Match::waiting_for(Role role) const {
    if (!attempt_) return side_to_act(role);
    return session_.roller(attempt_->wanted->roll(), index_of(record_.held->side));
}

std::optional<Side> Match::side_of(Role role) const {
    if (role != Role::both) return own_side_of(role);
    return waiting_for(role).value_or(Side::first);
}

bool Match::is_computer(Side side) const {
    return session_.seats()[index_of(side)].player != PlayerKind::human;
}

std::optional<View> Match::deciding(Role role) const {
    if (attempt_) return std::nullopt;
    // An umpire may still correct a battle that is over, and the players act through his seat.
    if (session_.is_umpired() && role != Role::spectator) return session_.view(0);
    const auto side = side_to_act(role);
    if (!side || !holds(role, *side)) return std::nullopt;
    return session_.view(index_of(*side));
}

View Match::require_deciding(Role role) const {
    if (const auto view = deciding(role)) return *view;
    if (role == Role::spectator) refuse("a spectator can only watch");
    if (attempt_) refuse("a roll is wanted first: {}", attempt_->wanted->roll().text());
    if (!side_to_act(role)) refuse("the battle is over");
    refuse("it is for {} to act", record_.sides[*side_to_act(role)]);
}

View Match::require_entitled(Role role, const std::string& command) const {
    const View view = require_deciding(role);
    const Game& game = session_.game();
    const Secrecy secrecy = game.secrecy(view.side(), game.parse(command));
    if (secrecy.is_for_umpire && !is_game_master(role)) refuse("that is for a game master");
    const std::optional<Side> keeper = secrecy.secret_of;
    if (is_entitled(role, keeper)) return view;
    if (!keeper) refuse("that is for the umpire");
    refuse("that is a secret of {}, to be given on their own screen", record_.sides[*keeper]);
}

bool Match::is_game_master(Role role) const {
    return role == Role::both && record_.seating.mode == Mode::master;
}

bool Match::is_entitled(Role role, std::optional<Side> secret_of) const {
    return !session_.is_umpired() || secret_of == own_side_of(role);
}

Snapshot Match::snapshot() const {
    if (attempt_ && !attempt_->phases.empty()) return {attempt_->phases.back().game.get()};
    return Snapshot::of(session_);
}

bool Match::can_undo(Role role) const {
    if (!is_entitled(role, std::nullopt)) return false;
    const Side last = session_.seats()[session_.last_seat()].side;
    const bool is_final = !session_.is_umpired() && session_.game().progress().over;
    return !attempt_ && !is_final && holds(role, last) && lines_to_undo(session_, last) > 0;
}

bool Match::can_go_back(Role role) const {
    if (!attempt_ || !holds(role, *waiting_for(role))) return false;
    if (session_.is_umpired()) return role == Role::both;
    // Whoever has seen a die of Astragal's could otherwise choose again, knowing it.
    if (attempt_->has_peeked) return false;
    const HeldCommand& held = *record_.held;
    if (held.answers.empty()) return held.is_chosen && holds(role, held.side);
    return holds(role, held.answers.back().side);
}

Command Match::drill(Side side) const {
    const std::size_t seat = index_of(side);
    RandomStream random = session_.stream_for(seat);
    return session_.view(seat).drill(random);
}

std::string Match::suggestion(Role role) const {
    return session_.game().spell(drill(require_deciding(role).side()));
}

void Match::command(Role role, const std::string& text) {
    const Side side = require_entitled(role, text).side();
    const Game& game = session_.game();
    // Whoever has seen what a command reveals could otherwise choose again, knowing it.
    give(side, text, !game.secrecy(side, game.parse(text)).is_revealing);
    delegation_.reset();
}

void Match::undo(Role role) {
    if (!can_undo(role))
        refuse("there is nothing to undo: it stops at a roll or the other side's order");
    const std::size_t seat = session_.last_seat();
    std::vector<SecretOrder> secrets;
    for (auto lines = lines_to_undo(session_, session_.seats()[seat].side); lines > 0; --lines) {
        if (const Session::Undoable& last = session_.undoable().back(); lines > 1 && last.secret_of)
            secrets.insert(secrets.begin(),
                           {*last.secret_of, last.command, last.before->progress().turn});
        const Session::Events notice = session_.undo(seat);
        watch_(session_, lines == 1 || session_.last_secret_of() ? notice : Session::Events{});
    }
    for (const SecretOrder& order : secrets) give_again(order);
    delegation_.reset();
}

void Match::answer(Role role, const std::string& typed) {
    if (!attempt_) refuse("no roll is wanted");
    const Side side = *waiting_for(role);
    if (!holds(role, side)) refuse("it is for {} to roll", record_.sides[side]);
    HeldCommand held = *record_.held;
    held.answers.push_back({side, typed});
    advance(std::move(held));
}

void Match::go_back(Role role) {
    if (!can_go_back(role)) refuse("there is no going back past another's roll or order");
    HeldCommand held = *record_.held;
    if (held.answers.empty()) {
        release();
        return;
    }
    held.answers.pop_back();
    advance(std::move(held));
}

void Match::delegate(Role role) {
    const Side side = require_deciding(role).side();
    const Progress phase = session_.game().progress();
    give(side, session_.game().spell(drill(side)), false);
    delegation_ = {side, phase};
}

void Match::concede(Role role) {
    const std::optional<Side> side = side_of(role);
    if (!side) refuse("a spectator can only watch");
    if (session_.is_umpired()) refuse("an umpire ends a battle by correcting the turn");
    give(*side, Concede::verb, true);
}

void Match::set_own_dice(Role role, Side side, bool is_on) {
    if (role == Role::spectator) refuse("a spectator can only watch");
    if (!is_entitled(role, std::nullopt)) refuse("that is for the umpire");
    record_.own_dice[own_side_of(role).value_or(side)] = is_on;
}

void Match::announce(std::string text, std::optional<Side> secret_of) {
    Notice notice{session_.lines(), std::move(text), secret_of};
    if (record_.notices.empty() || record_.notices.back() != notice)
        record_.notices.push_back(std::move(notice));
}

bool Match::play_on() {
    if (attempt_ || session_.is_umpired()) return false;
    if (delegation_ && delegation_->phase != session_.game().progress()) delegation_.reset();
    return std::ranges::any_of(both_sides, [&](Side side) {
        const std::optional<Command> command = automatic_command(side);
        if (command) give(side, session_.game().spell(*command), false);
        return command.has_value();
    });
}

std::optional<Side> Match::must_think() const {
    for (const Side side : both_sides) {
        if (!attempt_ && is_computer(side) && session_.game().waits_for(side) &&
            players_[side].must_think(session_.view(index_of(side))))
            return side;
    }
    return std::nullopt;
}

bool Match::accept(const SearchJob& job) {
    if (attempt_ || !job.fits(session_)) return false;
    players_[job.side()] = job.player();
    if (is_computer(job.side())) give(job.side(), job.command(), false);
    return true;
}

std::optional<Command> Match::automatic_command(Side side) {
    if (!session_.game().waits_for(side) || must_think() == side) return std::nullopt;
    if (is_computer(side)) return session_.decision(index_of(side), players_[side]);
    if (delegation_ && delegation_->side == side) return drill(side);
    return forced_command(session_, side);
}

void Match::give(Side side, std::string command, bool is_chosen) {
    advance({session_.lines(), side, std::move(command), is_chosen, record_.own_dice});
}

void Match::give_again(const SecretOrder& order) {
    try {
        // In an earlier turn it would gain a turn's work.
        if (order.turn != session_.game().progress().turn)
            refuse("it was given in turn {}, so give it again then", order.turn);
        give(Side::first, order.command, false);
    } catch (const InputError& error) {
        announce(fmt::format("The umpire has gone back, and your order \"{}\" is cancelled: {}.",
                             order.command, error.what()),
                 order.side);
    }
}

void Match::advance(HeldCommand held) {
    Session::Attempt attempt = session_.submit(held.throws());
    if (attempt.wanted) {
        attempt_ = std::move(attempt);
        record_.held = std::move(held);
        ++record_.held_changes;
        return;
    }
    if (attempt_) release();
    watch_(session_, attempt.events);
}

void Match::release() {
    attempt_.reset();
    record_.held.reset();
    ++record_.held_changes;
}

}  // namespace astragal
