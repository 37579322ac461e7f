#pragma once

#include <optional>
#include <variant>

#include "game/unit_names.hpp"
#include "geometry/inches.hpp"

namespace astragal {

/// Why a unit may not do something. Computer players meet thousands of these, so the words are put
/// together only when a person is to read them.
struct Refusal {
    /// A literal, which may hold {unit}, {other}, {measured} and {limit}.
    const char* text = "";
    RuleId rule;
    UnitId other{};
    Inches measured{};
    Inches limit{};
    /// What {unit} stands for, if not the unit that is acting.
    std::optional<UnitId> subject{};

    [[nodiscard]] std::string explain(std::string_view unit_name,
                                      std::string_view other_name) const;
    [[nodiscard]] std::string explain(UnitId unit, const UnitNames& names) const;
    /// Throws it as an InputError.
    [[noreturn]] void raise(UnitId unit, const UnitNames& names) const;
};

/// Empty when there is nothing against it.
using Objection = std::optional<Refusal>;

/// An objection whose {unit} is not the one that is acting, such as its target.
inline Objection concerning(UnitId subject, Objection objection) {
    if (objection) objection->subject = subject;
    return objection;
}

/// A plan, or why there is none.
template <class Plan>
class Checked {
public:
    // NOLINTBEGIN(google-explicit-constructor): either is simply returned.
    Checked(Plan plan) : result_(std::move(plan)) {}
    Checked(Refusal refusal) : result_(refusal) {}
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return result_.index() == 0; }
    const Plan& operator*() const { return std::get<0>(result_); }
    const Plan* operator->() const { return &**this; }
    [[nodiscard]] const Refusal& refusal() const { return std::get<1>(result_); }

    [[nodiscard]] Plan or_raise(UnitId unit, const UnitNames& names) const {
        if (!*this) refusal().raise(unit, names);
        return **this;
    }

private:
    std::variant<Plan, Refusal> result_;
};

}  // namespace astragal
