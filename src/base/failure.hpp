#pragma once

#include <exception>
#include <new>

namespace astragal {

inline bool is_out_of_memory(const std::exception& failure) {
    return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr;
}

/// What to tell a person of any exception. It allocates nothing.
inline const char* message_for(const std::exception& failure) {
    return is_out_of_memory(failure) ? "there is not enough memory to do that" : failure.what();
}

}  // namespace astragal
