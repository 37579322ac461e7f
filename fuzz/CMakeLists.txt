# The tests run these targets too, on their seeds.
set(sources files.cpp lists.cpp subjects.cpp targets.cpp typing.cpp zipped.cpp)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
add_library(fuzz_targets STATIC EXCLUDE_FROM_ALL ${sources})
unite_by_folder(fuzz_targets)
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fuzz_targets PUBLIC engine platform PRIVATE lib::libzip)
target_compile_definitions(fuzz_targets PRIVATE ASTRAGAL_LISTS="${PROJECT_SOURCE_DIR}/tests/armies/lists")

if(ASTRAGAL_FUZZ)
    add_executable(fuzzer fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    # They spend their time in the libraries, and compile twice as fast like this.
    target_compile_options(fuzz_targets PRIVATE -O0)
endif()
