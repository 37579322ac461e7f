#include "engine/wire/forms.hpp"

#include "formats/scenario_file.hpp"
#include "formats/toml.hpp"
#include "session/seed.hpp"

namespace astragal {

Source file_in(const Fields& form, std::string_view key) {
    const Fields file = form.object(key);
    return {file.text("name"), file.text("text")};
}

Source scenario_in(const Fields& form, std::string_view key) {
    if (!form.is_text(key)) return file_in(form, key);
    return shipped_source(choose_named("scenario", form.text(key), shipped_scenarios()).path);
}

std::optional<Tree> house_in(const Fields& form, std::string_view key) {
    return form.has(key) ? std::optional(parse_toml(file_in(form, key))) : std::nullopt;
}

std::uint64_t seed_in(const Fields& form) {
    return form.has("seed") ? refused_at("seed", [&] { return parse_seed(form.text("seed")); })
                            : fresh_seed();
}

}  // namespace astragal
