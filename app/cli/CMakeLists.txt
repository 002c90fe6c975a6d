find_package(CLI11 REQUIRED)

# All but main is a library, so that tests can run commands.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(oddfloor_commands STATIC ${sources})
target_link_libraries(oddfloor_commands PUBLIC oddfloor_core PRIVATE CLI11::CLI11)
compile_by_folder(oddfloor_commands)

add_executable(oddfloor-cli main.cpp)
target_link_libraries(oddfloor-cli PRIVATE oddfloor_commands)
