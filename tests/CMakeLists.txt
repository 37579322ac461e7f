find_package(GTest REQUIRED CONFIG)
find_package(rapidcheck REQUIRED CONFIG)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(astragal_tests ${sources})
unite_by_folder(astragal_tests)
precompile(astragal_tests <filesystem> <gmock/gmock.h> <rapidcheck.h> <boost/json.hpp>)
target_include_directories(astragal_tests PRIVATE .)
target_link_libraries(astragal_tests PRIVATE
    program generator fuzz_targets successors hail_caesar classical_hack marnon age_of_magic rapidcheck GTest::gmock_main)
target_compile_definitions(astragal_tests PRIVATE ASTRAGAL_ROOT="${PROJECT_SOURCE_DIR}")
# The tests spend their time in the libraries, and compile twice as fast like this.
target_compile_options(astragal_tests PRIVATE -O0)
# Under the sanitizers most tests take less time than a process takes to start, so they share a few.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES -fsanitize)
    set(shards 24)
    # UBSan is for the libraries, and would add half to the time that the tests take to compile.
    target_compile_options(astragal_tests PRIVATE -fno-sanitize=undefined)
    # These play the same code many times over to judge its results, which the release build does.
    string(JOIN ":" repetitive
        *.GoesOnFromAnyLineToTheSameEnding/*
        *.WhatIsRolledIsTheProcedureThatWasForecast/*
        *.EveryGameIsFinished/*
        *.SearchActsAlikeInGamesThatDifferOnlyInTheDiceToCome/*
        *.DrillBeatsRandomPlayFromEitherSide/*
        *.RollsInGamesComeOutAsTheOddsSay/*)
    foreach(shard RANGE 1 ${shards})
        math(EXPR index "${shard} - 1")
        add_test(NAME Shard.${shard}
            COMMAND astragal_tests --gtest_brief=1 --gtest_filter=-${repetitive})
        set_tests_properties(Shard.${shard} PROPERTIES TIMEOUT 900
            ENVIRONMENT "RC_PARAMS=seed=217;GTEST_TOTAL_SHARDS=${shards};GTEST_SHARD_INDEX=${index}")
    endforeach()
else()
    gtest_discover_tests(astragal_tests
        DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        PROPERTIES ENVIRONMENT RC_PARAMS=seed=217 TIMEOUT 900
        # So that no command finds a name in the developer's own library.
        ENVIRONMENT_MODIFICATION XDG_DATA_HOME=set:${CMAKE_CURRENT_BINARY_DIR}/data)
endif()

if(TARGET generate_types)
    # Any other file stands for types that are stale.
    add_test(NAME Protocol.StaleTypesNameTheCommandThatMendsThem
        COMMAND ${CMAKE_COMMAND} -Dgenerator=$<TARGET_FILE:generate_types> -Dbuild=build
                -Dcommitted=${PROJECT_SOURCE_DIR}/web/src/protocol/entries.ts
                -P ${PROJECT_SOURCE_DIR}/cmake/compare_protocol.cmake)
    set_tests_properties(Protocol.StaleTypesNameTheCommandThatMendsThem PROPERTIES
        PASS_REGULAR_EXPRESSION "CMake Error.*cmake --build build --target update-protocol")
    add_dependencies(astragal_tests generate_types)
endif()

# What is installed is the release build.
if(CMAKE_BUILD_TYPE STREQUAL Release)
    foreach(name documents from-git old-system packages shells)
        add_test(NAME Install.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/${name}.sh ${PROJECT_BINARY_DIR})
    endforeach()
endif()
