# export/video/ is FFmpeg's. Without that library, its no_video.cpp or else export/web/ takes its place.
if(BETALIFE_VIDEO AND NOT EMSCRIPTEN)
    set(unused_video_sources "/no_video\\.cpp$")
else()
    set(unused_video_sources "/export/video/[^/]*$")
endif()

betalife_layer(gpu USES engine_base engine_cells engine_rules engine_worlds PUBLIC ${gl_library})
target_include_directories(app_gpu PUBLIC gpu/gl/${platform}) # for opengl.hpp
betalife_layer(platform USES engine_base engine_cells engine_os app_gpu PRIVATE ${window_libraries})
betalife_layer(render USES engine_base engine_cells engine_rules engine_worlds engine_formats engine_analysis engine_scene engine_views engine_run app_gpu PRIVATE ${text_library})
betalife_layer(export USES engine_base engine_cells engine_os engine_worlds engine_formats engine_scene engine_run engine_film app_gpu app_render EXCLUDE ${unused_video_sources} PRIVATE ${video_libraries})
if(NOT BETALIFE_VIDEO)
    target_sources(app_export PRIVATE export/video/no_video.cpp)
endif()
betalife_layer(workspace USES engine_base engine_cells engine_os engine_rules engine_worlds engine_formats engine_analysis engine_scene engine_run engine_film app_gpu app_platform app_render app_export)
betalife_layer(ui USES engine_base engine_cells engine_os engine_rules engine_worlds engine_formats engine_analysis engine_scene engine_views engine_film app_gpu app_platform app_render app_export app_workspace PUBLIC imgui)

target_compile_definitions(app_ui PRIVATE BETALIFE_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
betalife_embed(app_gpu embedded_shaders BASE ${PROJECT_SOURCE_DIR}/shaders FILES ${shaders})

set(fonts "")
foreach(font Inter-Regular.otf Inter-SemiBold.otf fontawesome-webfont.ttf)
    find_file(FONT_${font} ${font} REQUIRED HINTS ${font_prefix} NO_CMAKE_FIND_ROOT_PATH
        PATH_SUFFIXES share/fonts share/fonts/opentype/inter share/fonts/truetype/font-awesome share/fonts/inter
                      share/fonts/fontawesome fonts)
    list(APPEND fonts ${FONT_${font}})
endforeach()
betalife_embed(app_ui embedded_fonts FILES ${fonts})

if(EMSCRIPTEN)
    add_subdirectory(web)
    return()
endif()
betalife_layer(cli USES engine_base engine_cells engine_os engine_rules engine_worlds engine_formats engine_analysis engine_scene engine_views engine_run engine_film app_gpu app_platform app_render app_export app_ui PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(app_cli PRIVATE BETALIFE_VERSION="${PROJECT_VERSION}")
add_executable(betalife main.cpp)
target_link_libraries(betalife PRIVATE app_cli)
add_subdirectory(packaging)
