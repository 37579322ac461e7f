#pragma once

#include <vector>

#include "dice/odds_context.hpp"
#include "dice/plain.hpp"

namespace astragal::rounds {

using Id = std::uint32_t;

/// Gives each different value a number, from 0 in the order met.
template <Plain Value>
class Numbering {
public:
    Numbering() : ids_(usual) { values_.reserve(usual); }

    Id operator()(const Value& value) {
        const auto [at, is_new] = ids_.try_emplace(value, static_cast<Id>(values_.size()));
        if (is_new) values_.push_back(value);
        return at->second;
    }
    const Value& operator[](Id id) const { return values_[id]; }
    [[nodiscard]] std::size_t size() const { return values_.size(); }

private:
    static constexpr std::size_t usual = 24;

    PlainMap<Value, Id> ids_;
    std::vector<Value> values_;
};

template <class T>
[[gnu::noinline]] void enlarge(std::vector<T>& table, std::size_t size, OddsContext& context) {
    if (size > table.capacity()) {
        const std::size_t capacity = size + size / 2 + 16;
        context.keep((capacity - table.capacity()) * sizeof(T));  // NOLINT(*-sizeof-expression)
        table.reserve(capacity);
    }
    table.resize(size);
}

/// Gives a table at least `size` entries, of which any new ones are blank.
template <class T>
void grow(std::vector<T>& table, std::size_t size, OddsContext& context) {
    if (size > table.size()) [[unlikely]]
        enlarge(table, size, context);
}

}  // namespace astragal::rounds
