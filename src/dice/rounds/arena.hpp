#pragma once

#include <memory>
#include <memory_resource>
#include <span>

#include "dice/odds_context.hpp"

namespace astragal::rounds {

/// Memory for many small things that all last as long as the question, and count against its limit.
class Arena {
public:
    explicit Arena(OddsContext& context) : context_(&context) {}

    template <class T>
    T& keep(const T& value) {
        return *std::construct_at(allocate<T>(1), value);
    }
    template <class T>
    std::span<T> keep_all(const std::vector<T>& values) {
        T* const kept = allocate<T>(values.size());
        std::ranges::uninitialized_copy(values, std::span(kept, values.size()));
        return {kept, values.size()};
    }
    template <class T>
    T* blanks(std::size_t count) {
        T* const kept = allocate<T>(count);
        std::uninitialized_value_construct_n(kept, count);
        return kept;
    }

private:
    static constexpr std::size_t first_block = 16 * 1024UL;

    template <class T>
    T* allocate(std::size_t count) {
        static_assert(std::is_trivially_destructible_v<T>);
        context_->keep(count * sizeof(T));
        return static_cast<T*>(memory_.allocate(count * sizeof(T), alignof(T)));
    }

    OddsContext* context_;
    std::pmr::monotonic_buffer_resource memory_{first_block};
};

}  // namespace astragal::rounds
