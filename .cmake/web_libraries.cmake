# The libraries for the browser, from what app/web/gather-libraries has unpacked. See native_libraries.cmake.
set(debian ${PROJECT_BINARY_DIR}/debian)
set(sources ${debian}/source)
set(generated ${PROJECT_BINARY_DIR}/library_headers)
if(NOT EXISTS ${debian}/gathered)
    message(FATAL_ERROR "the libraries are not gathered yet; build the site with ./run web build")
endif()

# libpng and libjpeg report errors by longjmp, which must work the same way as exceptions do.
set(code_flags -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128)
add_compile_options(${code_flags})
# Above -O1 the linker runs Binaryen's optimiser, and conda-forge's is too old for the Emscripten that comes with it.
set(link_level -O1)
add_link_options(${code_flags} ${link_level})

add_library(debian_headers INTERFACE)
target_include_directories(debian_headers SYSTEM INTERFACE ${generated} ${debian}/usr/include)
target_compile_definitions(debian_headers INTERFACE FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC)

# Compiles some of a library's files as they are. Its own configure script would take minutes under Emscripten.
function(compile_library name)
    cmake_parse_arguments(library "" "" "FILES;HEADERS;PRIVATE_HEADERS;DEFINITIONS" ${ARGN})
    file(GLOB files ${library_FILES})
    add_library(${name} STATIC ${files})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${name} PRIVATE -w)
    target_compile_definitions(${name} PRIVATE ${library_DEFINITIONS})
    target_include_directories(${name} SYSTEM PUBLIC ${library_HEADERS})
    target_include_directories(${name} PRIVATE ${library_PRIVATE_HEADERS})
    target_link_libraries(${name} PRIVATE debian_headers)
endfunction()

configure_file(${sources}/libpng1.6/scripts/pnglibconf.h.prebuilt ${generated}/pnglibconf.h COPYONLY)
file(CONFIGURE OUTPUT ${generated}/libexif/_stdint.h CONTENT "#include <stdint.h>\n")
file(CONFIGURE OUTPUT ${generated}/unistring/stdint.h CONTENT "#include <stdint.h>\n") # Debian's is made for glibc
file(CONFIGURE OUTPUT ${generated}/exif/config.h CONTENT "#define GETTEXT_PACKAGE \"libexif\"\n")
file(CONFIGURE OUTPUT ${generated}/gnulib/config.h CONTENT [[
#include <stdint.h>
#define HAVE_ICONV 1
#define HAVE_INLINE 1
#define ICONV_CONST
#define _GL_UNUSED
#define _GL_ATTRIBUTE_PURE
#define _GL_ATTRIBUTE_MALLOC
#define _GL_ATTRIBUTE_DEALLOC_FREE
#define _GL_ATTRIBUTE_DEALLOC(function, index)
#define _GL_ATTRIBUTE_ALLOC_SIZE(indices)
#define _GL_CMP(a, b) (((a) > (b)) - ((a) < (b)))
#define _GL_ATTRIBUTE_FALLTHROUGH
#define _GL_INLINE static inline
#define _GL_INLINE_HEADER_BEGIN
#define _GL_INLINE_HEADER_END
]])

compile_library(zlib FILES ${sources}/zlib/[acdituz]*.c HEADERS ${sources}/zlib)
compile_library(png FILES ${sources}/libpng1.6/png.c ${sources}/libpng1.6/png[egmprsw]*.c ${sources}/libpng1.6/pngtrans.c
    HEADERS ${sources}/libpng1.6 PRIVATE_HEADERS ${sources}/zlib)
compile_library(exif FILES ${sources}/libexif/libexif/*.c ${sources}/libexif/libexif/*/*.c
    HEADERS ${sources}/libexif PRIVATE_HEADERS ${generated}/exif DEFINITIONS NO_VERBOSE_TAG_STRINGS NO_VERBOSE_TAG_DATA)
compile_library(nettle FILES ${sources}/nettle/base64-encode.c ${sources}/nettle/base64-decode.c)
set(unistring_files uniconv/u8-conv-from-enc striconveh striconveha c-strcasecmp c-strncasecmp malloca unistr/u8-check unistr/u8-prev
    unistr/u8-mblen unistr/u8-mbtouc* unistr/u8-strlen unistr/u8-uctomb* unistr/u16-mbtouc*)
list(TRANSFORM unistring_files REPLACE ".+" "${sources}/libunistring/lib/\\0.c")
compile_library(unistring FILES ${unistring_files} PRIVATE_HEADERS ${generated}/gnulib ${sources}/libunistring/lib)
compile_library(imgui FILES ${sources}/imgui/imgui.cpp ${sources}/imgui/imgui_draw.cpp ${sources}/imgui/imgui_tables.cpp
    ${sources}/imgui/imgui_widgets.cpp ${sources}/imgui/backends/imgui_impl_opengl3.cpp
    HEADERS ${sources}/imgui ${sources}/imgui/backends
    DEFINITIONS IMGUI_IMPL_OPENGL_ES3)

# Builds a library that needs its own CMake project, and makes the target `name` of the file lib<name>.a.
include(ExternalProject)
function(build_library name package target)
    cmake_parse_arguments(library "" "FILE" "HEADERS;OPTIONS" ${ARGN})
    set(built ${PROJECT_BINARY_DIR}/${package})
    list(JOIN code_flags " " flags)
    ExternalProject_Add(${name}_project SOURCE_DIR ${sources}/${package} BINARY_DIR ${built} PREFIX ${built}
        CMAKE_ARGS -Wno-dev -DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE} "-DCMAKE_C_FLAGS=${link_level} -w ${flags}"
            -DCMAKE_BUILD_TYPE=Release ${library_OPTIONS}
        BUILD_COMMAND ${CMAKE_COMMAND} --build . --target ${target} BUILD_BYPRODUCTS ${built}/${library_FILE}
        INSTALL_COMMAND "" LOG_CONFIGURE ON LOG_BUILD ON LOG_OUTPUT_ON_FAILURE ON)
    add_library(${name} INTERFACE)
    add_dependencies(${name} ${name}_project)
    target_include_directories(${name} SYSTEM INTERFACE ${built} ${library_HEADERS})
    target_link_libraries(${name} INTERFACE ${built}/${library_FILE})
endfunction()

build_library(jpeg libjpeg-turbo jpeg-static FILE libjpeg.a HEADERS ${sources}/libjpeg-turbo ${sources}/libjpeg-turbo/src
    OPTIONS -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF)
foreach(feature COMMONCRYPTO GNUTLS MBEDTLS OPENSSL BZIP2 LZMA ZSTD)
    list(APPEND zip_options -DENABLE_${feature}=OFF)
endforeach()
foreach(part SHARED_LIBS TOOLS REGRESS EXAMPLES DOC)
    list(APPEND zip_options -DBUILD_${part}=OFF)
endforeach()
build_library(zip libzip zip FILE lib/libzip.a HEADERS ${sources}/libzip/lib
    OPTIONS ${zip_options} -DZLIB_INCLUDE_DIR=${sources}/zlib -DZLIB_LIBRARY=${PROJECT_BINARY_DIR}/libzlib.a)

# Each index is a 64-bit Coord, which the compiler would report wherever it meets a 32-bit std::size_t.
target_compile_options(debian_headers INTERFACE -Wno-shorten-64-to-32
    -Wno-pass-failed) # and Highway asks for loops to be unrolled that clang will not unroll here

set(position_independent OFF)
set(common_libraries debian_headers)
set(UNISTRING_LIBRARY unistring)
set(base_libraries nettle)
set(format_libraries png jpeg exif zip zlib)
set(font_prefix ${debian}/usr)
