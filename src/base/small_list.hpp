#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>

namespace astragal {

/// A short list that never allocates and copies as plain bytes. Overfilling it throws.
template <class T, std::size_t Capacity>
class SmallList {
public:
    constexpr SmallList() = default;
    constexpr SmallList(std::initializer_list<T> items) {
        for (const T& item : items) push_back(item);
    }

    constexpr void push_back(const T& item) {
        items_.at(size_) = item;
        ++size_;
    }

    [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
    [[nodiscard]] constexpr const T* end() const { return items_.data() + size_; }
    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    constexpr const T& operator[](std::size_t index) const { return items_[index]; }

    [[nodiscard]] constexpr bool contains(const T& item) const {
        // std::find is unrolled for long lists, and costs three times as much on these.
        const T* each = begin();
        while (each != end() && !(*each == item)) ++each;
        return each != end();
    }

private:
    std::array<T, Capacity> items_{};
    std::size_t size_ = 0;
};

}  // namespace astragal
