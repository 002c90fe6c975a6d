find_package(CLI11 REQUIRED)

# All but main is a library, so that tests can run commands.
add_library(oddfloor_commands STATIC
  campaign_command.cpp cli.cpp commands.cpp generate_command.cpp project_commands.cpp sweep_command.cpp)
target_link_libraries(oddfloor_commands PUBLIC oddfloor_core PRIVATE CLI11::CLI11)

add_executable(oddfloor-cli main.cpp)
target_link_libraries(oddfloor-cli PRIVATE oddfloor_commands)
