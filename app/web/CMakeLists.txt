# The program for the browser, and the static site around it in site/.
set(site ${PROJECT_BINARY_DIR}/site)
set(threads_library ${PROJECT_SOURCE_DIR}/engine/os/web/threads.js)

add_executable(betalife main.cpp report.cpp)
target_link_libraries(betalife PRIVATE app_ui embind)
set_target_properties(betalife PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${site} LINK_DEPENDS ${threads_library})
target_link_options(betalife PRIVATE --no-entry "SHELL:--js-library '${threads_library}'"
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS -sFORCE_FILESYSTEM
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB
    $<$<BOOL:${BETALIFE_WERROR}>:-Werror> LINKER:--strip-debug,--compress-relocations)
# See engine/os/web/threads.hpp.
foreach(call create detach join mutex_lock mutex_unlock cond_wait cond_timedwait)
    target_link_options(betalife PRIVATE LINKER:--wrap=pthread_${call})
endforeach()

file(GLOB pages CONFIGURE_DEPENDS site/*)
set(muxer ${PROJECT_BINARY_DIR}/node_modules/mediabunny)
add_custom_command(OUTPUT ${site}/index.html
    COMMAND ${CMAKE_COMMAND} -E copy ${pages} ${PROJECT_SOURCE_DIR}/app/packaging/betalife.svg ${site}
    COMMAND ${CMAKE_COMMAND} -E copy ${muxer}/dist/bundles/mediabunny.min.mjs ${site}/mediabunny.js
    COMMAND ${CMAKE_COMMAND} -DSITE=${site} -DDEBIAN=${debian} -DMUXER=${muxer} -DPROJECT=${PROJECT_SOURCE_DIR}
            -DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH} -P ${CMAKE_CURRENT_SOURCE_DIR}/finish_site.cmake
    DEPENDS betalife ${pages} finish_site.cmake ${muxer}/package.json COMMENT "Making the site" VERBATIM)
add_custom_target(site ALL DEPENDS ${site}/index.html)
