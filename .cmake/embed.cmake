# Compiles files into a target, as `std::span<const EmbeddedFile> betalife::<function>()`. Each is known by its name
# without the folders above BASE.
function(betalife_embed target function)
    cmake_parse_arguments(embed "" "BASE" "FILES" ${ARGN})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DBASE=${embed_BASE} "-DFILES=${embed_FILES}"
                -DOUTPUT=${output} -P ${script}
        DEPENDS ${embed_FILES} ${script} COMMENT "Embedding ${function}" VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
