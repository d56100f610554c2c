add_library(betalife_options INTERFACE)
target_include_directories(betalife_options INTERFACE ${PROJECT_SOURCE_DIR})
# GCC's -Wconversion leaves signedness out in C++; clang is told the same, so that both ask for the same code.
target_compile_options(betalife_options INTERFACE
    -Wall -Wextra -Wconversion -Wno-sign-conversion -Wshadow -Wno-missing-field-initializers
    $<$<BOOL:${BETALIFE_WERROR}>:-Werror>)
target_link_libraries(betalife_options INTERFACE ${common_libraries})
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees an overlap in a plain `"text" + std::string`, and unset members in any moved std::variant.
    target_compile_options(betalife_options INTERFACE -Wno-restrict -Wno-maybe-uninitialized)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # libstdc++ 12 calls a deprecated function of its own in std::stable_sort, and clang blames the caller.
    target_compile_options(betalife_options INTERFACE -Wno-deprecated-declarations)
endif()

# Makes the library <engine|app>_<folder> of all sources under a folder. USES names each layer whose headers
# its sources include: the build fails if they include any other. Sources that match the regular expression EXCLUDE are
# not compiled, nor are those in the other platform's folders.
function(betalife_layer folder)
    cmake_parse_arguments(layer "" "EXCLUDE" "USES;PUBLIC;PRIVATE" ${ARGN})
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    string(REPLACE "/" "_" name ${path})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)

    set(allowed ${name} ${layer_USES})
    list(JOIN allowed "|" pattern)
    string(REPLACE "_" "/" pattern "${pattern}")

    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.checked)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${path} "-DALLOWED=${pattern}" -DSTAMP=${stamp}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake
        DEPENDS ${sources} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake
        COMMENT "Checking the includes of ${path}" VERBATIM)

    list(FILTER sources EXCLUDE REGEX "/${path}/(.*/)?${other_platform}/[^/]*$")
    if(layer_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX "${layer_EXCLUDE}")
    endif()

    # Highway includes each kernel's file once for every instruction set, so these cannot share a translation unit.
    file(GLOB_RECURSE kernels ${folder}/*_kernel.cpp)
    set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

    # The check is a target of its own, or each layer would wait for those below it to be linked.
    add_custom_target(${name}_includes DEPENDS ${stamp})
    add_library(${name} STATIC ${sources})
    add_dependencies(${name} ${name}_includes)
    set_target_properties(${name} PROPERTIES
        POSITION_INDEPENDENT_CODE ${position_independent} CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_link_libraries(${name} PUBLIC betalife_options ${layer_USES} ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
endfunction()
