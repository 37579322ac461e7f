#include "geometry/inches.hpp"

namespace astragal {

std::string Inches::text() const {
    constexpr std::int64_t tenth = Decimal::scale / 10;
    return Decimal{(ticks + tenth / 2) / tenth * tenth}.text() + '"';
}

Inches Codec<Inches>::read(const Tree& tree) {
    std::string text = tree.text();
    if (text.ends_with('"')) text.pop_back();
    const Decimal length = parse_decimal(text);
    if (length.scaled < 0 || length.scaled > longest_length.ticks) {
        refuse("expected a length of 0 to {}, not {}\"", longest_length, length.text());
    }
    return {static_cast<std::int32_t>(length.scaled)};
}

}  // namespace astragal
