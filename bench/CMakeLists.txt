add_executable(time_odds EXCLUDE_FROM_ALL time_odds.cpp)
target_link_libraries(time_odds PRIVATE formats odds)

add_executable(load EXCLUDE_FROM_ALL load.cpp)
target_link_libraries(load PRIVATE Boost::json Threads::Threads)
