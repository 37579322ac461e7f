add_executable(time_odds EXCLUDE_FROM_ALL time_odds.cpp)
target_link_libraries(time_odds PRIVATE formats odds)
