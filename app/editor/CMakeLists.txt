# All but main is a library, so that tests can drive the real window.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(oddfloor_editor STATIC ${sources})
target_link_libraries(oddfloor_editor PUBLIC oddfloor_widgets)
compile_by_folder(oddfloor_editor)

add_executable(oddfloor WIN32 main.cpp)
target_link_libraries(oddfloor PRIVATE oddfloor_editor)
