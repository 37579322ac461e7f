#include "game/procedure.hpp"

namespace astragal {

std::string Outcome::spell(int value) const {
    switch (kind) {
        case ValueKind::flag: return value != 0 ? "true" : "false";
        case ValueKind::choice: return choices.at(static_cast<std::size_t>(value));
        case ValueKind::length: return Decimal::nearest(static_cast<double>(value) / parts).text();
        case ValueKind::name:
        case ValueKind::number: break;
    }
    return std::to_string(value);
}

}  // namespace astragal
