# The system's libraries. web_libraries.cmake sets the same variables and targets for the browser.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

# Debian builds its C++ libraries for libstdc++, so a build with libc++ uses them header-only.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version BETALIFE_LIBCXX)

find_package(glm REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    # The kernels keep vectors in structs and arrays, which SVE's vectors of unknown size do not allow. NEON remains.
    target_compile_definitions(PkgConfig::highway INTERFACE "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
endif()
pkg_check_modules(pictures REQUIRED IMPORTED_TARGET libpng libjpeg libexif)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET GLOBAL libzip)
find_package(nlohmann_json REQUIRED)
find_package(FastFloat REQUIRED)
find_path(RAPIDJSON_HEADERS rapidjson/encodedstream.h REQUIRED)
find_library(UNISTRING_LIBRARY unistring REQUIRED)
if(BETALIFE_LIBCXX)
    find_path(TOML_HEADERS toml++/toml.h REQUIRED)
    add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)
    target_include_directories(tomlplusplus::tomlplusplus INTERFACE ${TOML_HEADERS})
else()
    find_package(tomlplusplus REQUIRED)
endif()
find_path(KISSFFT_HEADERS kissfft/kissfft.hh REQUIRED)

set(position_independent ON) # for the shared library and the Python module
set(common_libraries $<IF:$<BOOL:${BETALIFE_LIBCXX}>,fmt::fmt-header-only,fmt::fmt> Threads::Threads)
set(base_libraries FastFloat::fast_float PkgConfig::nettle)
set(simd_library PkgConfig::highway)
set(vector_library glm::glm)
set(json_library nlohmann_json::nlohmann_json)
set(format_libraries ZLIB::ZLIB PkgConfig::pictures PkgConfig::zip tomlplusplus::tomlplusplus)

if(NOT BETALIFE_PROGRAM)
    return()
endif()

find_package(glfw3 3.3 REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)

if(BETALIFE_VIDEO)
    pkg_check_modules(ffmpeg REQUIRED IMPORTED_TARGET libavcodec libavfilter libavformat libavutil libswscale)
    set(video_libraries PkgConfig::ffmpeg)
endif()
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)
# Found by its files: Debian has only a pkg-config file for it, and conda-forge's CMake package wants SDL and Vulkan.
find_path(IMGUI_HEADERS imgui.h PATH_SUFFIXES imgui REQUIRED)
find_path(IMGUI_BACKENDS imgui_impl_opengl3.h HINTS ${IMGUI_HEADERS} PATH_SUFFIXES backends REQUIRED)
find_library(IMGUI_LIBRARY imgui REQUIRED)
add_library(imgui INTERFACE)
target_include_directories(imgui SYSTEM INTERFACE ${IMGUI_HEADERS} ${IMGUI_BACKENDS})
target_link_libraries(imgui INTERFACE ${IMGUI_LIBRARY})
if(IMGUI_LIBRARY MATCHES "\\.a$")
    find_library(STB_LIBRARY stb) # Debian's ImGui leaves it out
    target_link_libraries(imgui INTERFACE $<$<BOOL:${STB_LIBRARY}>:${STB_LIBRARY}>)
endif()

# --reproducible makes glad use its own copy of the GL registry, so the build stays offline.
find_program(GLAD glad HINTS /usr/bin REQUIRED)
set(glad_folder ${PROJECT_BINARY_DIR}/app/glad)
add_custom_command(OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug --out-path ${glad_folder} c
    COMMENT "Generating the GL loader" VERBATIM)
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)

set(gl_library glad)
set(window_libraries glfw PkgConfig::egl)
set(text_library PkgConfig::pango)
