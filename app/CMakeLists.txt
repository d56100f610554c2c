find_package(glfw3 3.3 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)

# export/video/no_video.cpp takes the place of the other sources in its folder.
if(BETALIFE_VIDEO)
    pkg_check_modules(ffmpeg REQUIRED IMPORTED_TARGET libavcodec libavfilter libavformat libavutil libswscale)
    set(video EXCLUDE "/no_video\\.cpp$" PRIVATE PkgConfig::ffmpeg)
else()
    set(video EXCLUDE "/export/video/[^/]*$")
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
set(glad_folder ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug --out-path ${glad_folder} c
    COMMENT "Generating the GL loader" VERBATIM)
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)

betalife_layer(gpu USES engine_base engine_cells engine_rules engine_worlds PUBLIC glad)
betalife_layer(platform USES engine_base engine_cells engine_os app_gpu PRIVATE glfw PkgConfig::egl)
betalife_layer(render USES engine_base engine_cells engine_rules engine_worlds engine_formats engine_analysis engine_scene engine_views engine_run app_gpu PRIVATE PkgConfig::pango)
betalife_layer(export USES engine_base engine_cells engine_os engine_worlds engine_formats engine_scene engine_run engine_film app_gpu app_render ${video})
if(NOT BETALIFE_VIDEO)
    target_sources(app_export PRIVATE export/video/no_video.cpp)
endif()
betalife_layer(workspace USES engine_base engine_cells engine_os engine_rules engine_worlds engine_formats engine_analysis engine_scene engine_run engine_film app_gpu app_platform app_render app_export)
betalife_layer(ui USES engine_base engine_cells engine_os engine_rules engine_worlds engine_formats engine_analysis engine_scene engine_views engine_film app_gpu app_platform app_render app_export app_workspace PUBLIC imgui)
betalife_layer(cli USES engine_base engine_cells engine_os engine_rules engine_worlds engine_formats engine_analysis engine_scene engine_views engine_run engine_film app_gpu app_platform app_render app_export app_ui PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

target_compile_definitions(app_ui PRIVATE BETALIFE_VERSION="${PROJECT_VERSION}")
target_compile_definitions(app_cli PRIVATE BETALIFE_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
betalife_embed(app_gpu embedded_shaders BASE ${PROJECT_SOURCE_DIR}/shaders FILES ${shaders})

set(fonts "")
foreach(font Inter-Regular.otf Inter-SemiBold.otf fontawesome-webfont.ttf)
    find_file(FONT_${font} ${font} REQUIRED
        PATH_SUFFIXES share/fonts share/fonts/opentype/inter share/fonts/truetype/font-awesome share/fonts/inter
                      share/fonts/fontawesome fonts)
    list(APPEND fonts ${FONT_${font}})
endforeach()
betalife_embed(app_ui embedded_fonts FILES ${fonts})

add_executable(betalife main.cpp)
target_link_libraries(betalife PRIVATE app_cli)
add_subdirectory(packaging)
