find_package(glm REQUIRED)
find_package(ZLIB REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)

find_package(nlohmann_json REQUIRED)
find_path(KISSFFT_HEADERS kissfft/kissfft.hh REQUIRED)

betalife_layer(core)
betalife_layer(rules USES engine_core PUBLIC PkgConfig::highway)
target_include_directories(engine_rules SYSTEM PRIVATE ${KISSFFT_HEADERS})
betalife_layer(sim USES engine_rules)
betalife_layer(io USES engine_sim PRIVATE ZLIB::ZLIB tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json)
betalife_layer(analysis USES engine_io)
betalife_layer(scene USES engine_analysis PUBLIC glm::glm)



add_subdirectory(api)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
betalife_embed(engine_core embedded_assets BASE ${PROJECT_SOURCE_DIR}/assets FILES ${assets})
