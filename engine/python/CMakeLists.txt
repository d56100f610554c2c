# The Python package, laid out in build/python as it is installed. Unless Python_EXECUTABLE names another, it is for the
# system's Python.
find_program(Python_EXECUTABLE python3 HINTS /usr/bin REQUIRED)
find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_path(PYBIND11_HEADERS pybind11/pybind11.h REQUIRED)
find_package(nlohmann_json REQUIRED)
set(package ${PROJECT_BINARY_DIR}/python/betalife)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
Python_add_library(python_module MODULE WITH_SOABI ${sources})
target_include_directories(python_module SYSTEM PRIVATE ${PYBIND11_HEADERS})
target_link_libraries(python_module PRIVATE engine_film engine_views nlohmann_json::nlohmann_json)
target_compile_definitions(python_module PRIVATE BETALIFE_VERSION="${PROJECT_VERSION}")
set_target_properties(python_module PROPERTIES OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY ${package}
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

file(GLOB scripts CONFIGURE_DEPENDS betalife/*.py betalife/*.pyi betalife/py.typed)
foreach(script IN LISTS scripts)
    cmake_path(GET script FILENAME name)
    configure_file(${script} ${package}/${name} COPYONLY)
endforeach()

set(BETALIFE_PYTHON_FOLDER lib/python3/dist-packages CACHE STRING "Where the Python package is installed, under the prefix")
install(TARGETS python_module LIBRARY DESTINATION ${BETALIFE_PYTHON_FOLDER}/betalife COMPONENT python)
install(FILES ${scripts} DESTINATION ${BETALIFE_PYTHON_FOLDER}/betalife COMPONENT python)
