# The Python package. It is assembled in build/python, and a wheel holds the same files.
find_package(pybind11 2.10 CONFIG REQUIRED)
set(package_root "${PROJECT_BINARY_DIR}/python")

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" binding/*)
pybind11_add_module(glasstable_python NO_EXTRAS ${sources})
compile_by_folder(glasstable_python)
target_link_libraries(glasstable_python PRIVATE glasstable_external)
target_compile_definitions(glasstable_python PRIVATE GLASSTABLE_VERSION="${PROJECT_VERSION}")
set_target_properties(glasstable_python PROPERTIES
    OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY "$<1:${package_root}/glasstable>")

# Takes a source file, and its path in the package.
function(add_to_package source path)
    configure_file("${source}" "${package_root}/${path}" COPYONLY)
endfunction()

file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
    glasstable/*.py glasstable/*.pyi glasstable/py.typed)
foreach(module IN LISTS modules)
    add_to_package("${module}" "${module}")
endforeach()
# The starter kit's two modules are a part of the package.
add_to_package("${PROJECT_SOURCE_DIR}/resources/starter/glasstable.py" glasstable/kit.py)
add_to_package("${PROJECT_SOURCE_DIR}/resources/starter/traces.py" traces.py)

if(SKBUILD)
    install(TARGETS glasstable_python DESTINATION glasstable)
    install(DIRECTORY examples DESTINATION glasstable FILES_MATCHING PATTERN "*.py")
    install(DIRECTORY "${package_root}/" DESTINATION . FILES_MATCHING REGEX "\\.(py|pyi|typed)$")
endif()
