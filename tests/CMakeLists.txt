find_package(Catch2 REQUIRED)
include(Catch)
set(no_match_warning UnmatchedTestSpec)
if(Catch2_VERSION VERSION_LESS 3)
    set(no_match_warning NoTests)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC engine_film engine_views Catch2::Catch2)
target_compile_definitions(test_support PUBLIC FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What the test of the installed library builds. Compiling it here too gets it linted.
add_library(consumer OBJECT consumer/main.cpp)
target_link_libraries(consumer PRIVATE betalife::engine)

# The benchmarks preload this, to measure what a processor without AVX-512 does.
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
add_library(highway_avx2 MODULE bench/highway_avx2.cpp)
target_link_libraries(highway_avx2 PRIVATE betalife_options PkgConfig::highway)

set(software_gl 1)
if(BETALIFE_TEST_GPU)
    set(software_gl 0)
endif()

# Mesa's software drivers spend most of a short run compiling shaders, so all tests share the compiled ones.
set(shader_cache ${CMAKE_CURRENT_BINARY_DIR})

# One program for each folder, whose cases CTest knows by name. Files are compiled in batches, since
# Catch2 takes longer to compile than the tests do, and without optimisation, which would cost more than it saves.
function(betalife_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${folder}_tests ${sources})
    set_target_properties(${folder}_tests PROPERTIES
        UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    target_compile_options(${folder}_tests PRIVATE -O0)
    # A name that CMake mangles, such as one with a semicolon, would match no case, and pass.
    catch_discover_tests(${folder}_tests EXTRA_ARGS --warn ${no_match_warning}
        PROPERTIES LABELS ${folder} TIMEOUT 600 ENVIRONMENT LIBGL_ALWAYS_SOFTWARE=${software_gl}
            ENVIRONMENT_MODIFICATION MESA_SHADER_CACHE_DIR=set:${shader_cache})
endfunction()

if(BETALIFE_FUZZ)
    add_executable(readers_fuzzer stress/fuzz/readers_fuzzer.cpp)
    target_link_libraries(readers_fuzzer PRIVATE engine_scene engine_analysis)
    target_link_options(readers_fuzzer PRIVATE -fsanitize=fuzzer)
    foreach(watched IN ITEMS readers_fuzzer engine_formats engine_scene engine_rules)
        target_compile_options(${watched} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
else()
    # Still compiled, so that it is linted and cannot rot.
    add_library(readers_fuzzer OBJECT stress/fuzz/readers_fuzzer.cpp)
    target_link_libraries(readers_fuzzer PRIVATE engine_scene engine_analysis)
endif()

betalife_tests(engine betalife::engine)
betalife_tests(app app_ui)
find_package(nlohmann_json REQUIRED)
betalife_tests(e2e app_ui PkgConfig::zip nlohmann_json::nlohmann_json)
betalife_tests(golden app_ui)
betalife_tests(stress app_ui)
target_compile_options(test_support PRIVATE -O0)
foreach(program IN ITEMS e2e_tests golden_tests)
    target_compile_definitions(${program} PRIVATE BETALIFE_BINARY="$<TARGET_FILE:betalife>"
        BETALIFE_SOURCE="${PROJECT_SOURCE_DIR}" BETALIFE_BUILD="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}"
        PYTHON_PROGRAM="${Python_EXECUTABLE}" SHADER_CACHE="${shader_cache}")
    add_dependencies(${program} betalife)
endforeach()
add_dependencies(e2e_tests manuals betalife_engine python_module)

add_test(NAME "python: the module" COMMAND ${Python_EXECUTABLE} -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/python)
add_test(NAME "python: its types" COMMAND ${Python_EXECUTABLE} -B -m mypy --strict --cache-dir ${CMAKE_CURRENT_BINARY_DIR}/mypy
    ${PROJECT_SOURCE_DIR}/engine/python/betalife ${PROJECT_SOURCE_DIR}/docs/examples)
set_tests_properties("python: the module" "python: its types" PROPERTIES LABELS python TIMEOUT 600
    ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;BETALIFE_BINARY=$<TARGET_FILE:betalife>")
