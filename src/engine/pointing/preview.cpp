#include "engine/pointing/preview.hpp"

#include "dice/typed_dice.hpp"
#include "game/common_commands.hpp"

namespace astragal {
namespace {

std::vector<Piece> moved_pieces(const Picture& before, std::vector<Piece> after) {
    std::erase_if(after, [&](const Piece& piece) {
        const Piece* earlier = piece_of(before, piece.handle);
        return earlier != nullptr && earlier->base == piece.base;
    });
    return after;
}

/// An answer is one word. What comes of it often runs on into dice, as into the next fight.
std::optional<Sequel> sequel_of(const View& view, const std::string& command) {
    const bool is_answer =
        split(command).size() == 1 && command != Done::verb && command != Concede::verb;
    if (!is_answer || view.scenario().has_secrets) return std::nullopt;
    const Picture before = view.picture();
    if (before.pieces.empty()) return std::nullopt;

    // With no secrets, a guess is a copy.
    RandomStream unused(StreamKey{});
    const std::unique_ptr<Game> copy = view.guess(unused);
    std::vector<Event> events;
    Log log(events);
    run_until_unanswered(
        [&](Dice& dice) { copy->apply(view.side(), copy->parse(command), dice, log); }, {});
    Sequel sequel{moved_pieces(before, copy->picture(view.side()).pieces), {}};
    for (Event& event : events) {
        if (event.kind != Event::Kind::step) break;
        sequel.account.push_back(std::move(event.text));
    }
    return sequel;
}

/// A refusal without its lengths, which differ from place to place for one cause.
std::string cause_in(std::string refusal) {
    for (std::size_t end = refusal.rfind('"'); end != std::string::npos; end = refusal.rfind('"')) {
        const std::size_t start =
            end == 0 ? 0 : refusal.find_last_not_of("0123456789.", end - 1) + 1;
        refusal.erase(start, end + 1 - start);
    }
    return refusal;
}

constexpr int strides = 24;
constexpr int halvings = 6;
/// The share of a journey by which the first illegal place is beyond the furthest legal one.
constexpr double finest_share = 1.0 / strides / (1U << unsigned{halvings});

/// The largest share of a journey that `is_legal`. Something may stand in the way, so it is sought
/// from the far end, and only then narrowed.
template <class IsLegal>
std::optional<double> furthest_share(IsLegal is_legal) {
    for (int stride = strides - 1; stride > 0; --stride) {
        double share = static_cast<double>(stride) / strides;
        if (!is_legal(share)) continue;
        double step = 1.0 / strides;
        for (int halving = 0; halving < halvings; ++halving) {
            step /= 2;
            if (is_legal(share + step)) share += step;
        }
        return share;
    }
    return std::nullopt;
}

/// The slot that numbers the parts of a command's target.
std::optional<Slot> part_slot(const View& view, std::string_view verb) {
    const Prompt prompt = view.prompt();
    for (const Usage& usage : prompt.usages) {
        if (usage.verb == verb && usage.slots.size() == 3 &&
            usage.slots[1].kind == Slot::Kind::target && usage.slots[2].kind == Slot::Kind::number)
            return usage.slots[2];
    }
    return std::nullopt;
}

/// A legal command, and the marks that the map would have after it.
struct Trial {
    std::string command;
    std::vector<Mark> marks;
};

std::vector<Trial> try_each_part(const View& view, const std::string& start, const Slot& slot) {
    const auto command = [&](int part) { return fmt::format("{} {}", start, part); };
    // The parts end where the answer becomes that for a number too high.
    const std::optional<std::string> beyond = refusal_of(view, command(slot.most));
    std::vector<Trial> trials;
    for (int part = slot.least; part <= slot.most; ++part) {
        const std::optional<std::string> refusal = refusal_of(view, command(part));
        if (refusal && refusal == beyond) break;
        if (refusal) continue;
        if (auto after = view.picture_after(command(part)))
            trials.push_back({command(part), std::move(after->marks)});
    }
    return trials;
}

}  // namespace

std::optional<std::string> refusal_of(const View& view, std::string_view command) {
    try {
        view.check(command);
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

Preview preview_of(const View& view, const std::string& command) {
    try {
        Preview preview{.command = command};
        if (auto after = view.picture_after(command)) {
            const Picture before = view.picture();
            preview.moved = moved_pieces(before, std::move(after->pieces));
            preview.marks = std::move(after->marks);
            std::erase_if(preview.marks,
                          [&](const Mark& mark) { return std::ranges::count(before.marks, mark); });
        }
        preview.forecasts = view.forecast(command);
        preview.sequel = sequel_of(view, command);
        return preview;
    } catch (const InputError& error) {
        return {.refusal = error.what()};
    }
}

Preview drag(const View& view, const std::string& start, Vec to, std::optional<Bearing> facing) {
    const std::vector<std::string_view> words = split(start);
    const Picture picture = view.picture();
    const Piece* piece = words.size() == 2 ? piece_of(picture, words.back()) : nullptr;
    if (piece == nullptr) refuse("command: expected a verb, and a unit that is on the table");

    const Terrain& table = view.scenario().terrain;
    to = {std::clamp(to.x, 0.0, table.width.value()), std::clamp(to.y, 0.0, table.depth.value())};
    const Vec from = piece->base.front();
    const auto place = [&](double share) { return from + (to - from) * share; };
    const auto command = [&](double share) {
        return with_place(start, place(share)) +
               (facing ? fmt::format(" {}", facing->degrees) : "");
    };

    std::optional<std::string> refusal = refusal_of(view, command(1));
    const std::optional<double> share =
        refusal ? furthest_share([&](double each) { return !refusal_of(view, command(each)); }) : 1;
    if (!share) return {.refusal = std::move(refusal)};

    Preview preview = preview_of(view, command(*share));
    if (refusal) {
        // A friend may stop it long before its move runs out.
        auto nearer = refusal_of(view, command(*share + finest_share));
        const bool differs = nearer && cause_in(*nearer) != cause_in(*refusal);
        preview.refusal = differs ? std::move(nearer) : std::move(refusal);
    }
    preview.end = piece->base.in(
        {Point::at(place(*share)), facing.value_or(Bearing::along(piece->base.forward))});
    for (const Piece& moved : preview.moved.value_or(std::vector<Piece>{})) {
        if (moved.handle == piece->handle) preview.end = moved.base;
    }
    return preview;
}

std::string aimed_at(const View& view, const std::string& start, Vec at) {
    const std::vector<std::string_view> words = split(start);
    const auto slot = words.size() == 3 ? part_slot(view, words.front()) : std::nullopt;
    if (!slot) return start;
    const std::vector<Trial> trials = try_each_part(view, start, *slot);
    // A trial's own arrow is the mark that another trial lacks.
    const auto miss = [&](const Trial& trial) {
        const Trial& other = &trial == &trials.front() ? trials.back() : trials.front();
        const auto arrow = std::ranges::mismatch(trial.marks, other.marks).in1;
        return arrow == trial.marks.end() ? longest_length.value()
                                          : norm(arrow->points.back() - at);
    };
    return trials.empty() ? start : std::ranges::min_element(trials, {}, miss)->command;
}

std::string with_place(std::string_view start, Vec place) {
    return fmt::format("{} {:.4f} {:.4f}", start, place.x, place.y);
}

const Piece* piece_of(const Picture& picture, std::string_view handle) {
    const auto found = std::ranges::find(picture.pieces, handle, &Piece::handle);
    return found == picture.pieces.end() ? nullptr : &*found;
}

}  // namespace astragal
