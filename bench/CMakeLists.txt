add_executable(time_games EXCLUDE_FROM_ALL time_games.cpp)
target_link_libraries(time_games PRIVATE lab)

add_executable(play_games EXCLUDE_FROM_ALL play_games.cpp)
target_link_libraries(play_games PRIVATE lab)

add_executable(time_odds EXCLUDE_FROM_ALL time_odds.cpp)
target_link_libraries(time_odds PRIVATE formats odds)

if(CMAKE_CROSSCOMPILING)
    return()
endif()

add_executable(load EXCLUDE_FROM_ALL load.cpp)
target_link_libraries(load PRIVATE Boost::json Threads::Threads)

add_executable(hunt EXCLUDE_FROM_ALL hunt.cpp)
target_link_libraries(hunt PRIVATE lab)

add_executable(list_fights EXCLUDE_FROM_ALL list_fights.cpp)
target_link_libraries(list_fights PRIVATE lab)
