#include "dice/typed_dice.hpp"

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace astragal {
namespace {

constexpr std::string_view separators = " \t\r\n,";

Face parse_face(std::string_view word, int sides) {
    // Such dice have a 0 or 00 for their highest face.
    const bool has_zero = sides == 10 || sides == 100;
    try {
        const int face = parse_int(word, has_zero ? 0 : 1, sides);
        return static_cast<Face>(face == 0 ? sides : face);
    } catch (const InputError&) {
        refuse("a d{} has no face {}", sides, in_quotes(word));
    }
}

Count dice(std::size_t count) {
    return {static_cast<std::int64_t>(count), "die", "dice"};
}

int parse_count(std::string_view text, const Roll& roll) {
    if (!roll.counts_sixes) return parse_int(text, roll.least(), roll.most());
    const std::vector<std::string_view> words = split(text, separators);
    const int successes = words.empty() ? -1 : parse_int(words.front(), 0, roll.count);
    if (successes == 0 && words.size() == 1) return 0;
    if (words.size() != 2)
        refuse("give the {} and then the sixes among them, as in =3,1", roll.label.what);
    const int sixes = parse_int(words.back(), roll.target == 6 ? successes : 0, successes);
    return successes + sixes * (roll.count + 1);
}

/// Unwinds a rule that asked for a roll which has no answer.
struct Unanswered : std::exception {
    explicit Unanswered(const Roll& roll) : wanted(roll) {}

    KeptRoll wanted;
};

class AnsweredDice final : public Dice {
public:
    explicit AnsweredDice(const Answerer& answer) : answer_(&answer) {}

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override {
        std::optional<Handful> handful = *answer_ ? (*answer_)(roll) : std::nullopt;
        if (!handful) throw Unanswered(roll);
        faces = std::move(handful->faces);
        return handful->value;
    }

    const Answerer* answer_;
};

}  // namespace

ListedDice::ListedDice(std::string_view list) {
    for (const std::string_view word : split(list, separators)) words_.emplace_back(word);
}

int ListedDice::cast(const Roll& roll, std::vector<Face>& faces) {
    const auto wanted = static_cast<std::size_t>(roll.count);
    for (std::size_t i = used_; i < std::min(used_ + wanted, words_.size()); ++i) {
        faces.push_back(refused_at(fmt::format("--dice, die {} ({})", i + 1, roll.text()),
                                   [&] { return parse_face(words_[i], roll.sides); }));
    }
    if (faces.size() < wanted) {
        refuse("--dice: too few dice. The next roll is \"{}\". It takes {}, and {} left",
               roll.text(), dice(wanted),
               Count{static_cast<std::int64_t>(faces.size()), "is", "are"});
    }
    used_ += wanted;
    return roll.read(faces);
}

void ListedDice::require_all_used() const {
    if (used_ == words_.size()) return;
    refuse("--dice: too many dice. The rolls took {}, and you gave {}", dice(used_), words_.size());
}

Handful parse_handful(std::string_view text, const Roll& roll) {
    text = trimmed(text);
    if (text.starts_with('=')) return {parse_count(text.substr(1), roll)};

    Handful handful;
    const bool faces_are_digits = roll.sides < 10;
    for (const std::string_view word : split(text, separators)) {
        const bool is_run = faces_are_digits && word.find_first_not_of("0123456789") == word.npos;
        const std::size_t step = is_run ? 1 : word.size();
        for (std::size_t at = 0; at < word.size(); at += step) {
            handful.faces.push_back(parse_face(word.substr(at, step), roll.sides));
        }
    }
    if (std::ssize(handful.faces) != roll.count) {
        refuse("that is {}, and this roll takes {}", dice(handful.faces.size()), roll.count);
    }
    handful.value = roll.read(handful.faces);
    return handful;
}

std::optional<KeptRoll> run_until_unanswered(const std::function<void(Dice&)>& attempt,
                                             const Answerer& answer) {
    try {
        AnsweredDice dice(answer);
        attempt(dice);
        return std::nullopt;
    } catch (const Unanswered& unanswered) {
        return unanswered.wanted;
    }
}

void run_with_asked_dice(const std::function<void(Dice&)>& attempt, const AskForRoll& ask) {
    std::vector<Handful> answers;
    std::size_t used = 0;
    const auto next_answer = [&](const Roll&) {
        return used < answers.size() ? std::optional(answers[used++]) : std::nullopt;
    };
    while (const auto wanted = run_until_unanswered(attempt, next_answer)) {
        used = 0;
        if (auto answer = ask(wanted->roll())) {
            answers.push_back(std::move(*answer));
        } else if (!answers.empty()) {
            answers.pop_back();
        }
    }
}

}  // namespace astragal
