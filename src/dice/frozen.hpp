#pragma once

#include <memory>

namespace astragal {

/// A value that can no longer change, so that copies are known to be equal without being compared.
/// It is for a stage's `fixed` that is too large to compare.
template <class T>
class Frozen {
public:
    explicit Frozen(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    /// It stands in for the value wherever that is read.
    // NOLINTNEXTLINE(google-explicit-constructor)
    operator const T&() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    bool operator==(const Frozen&) const = default;

private:
    std::shared_ptr<const T> value_;
};

}  // namespace astragal
