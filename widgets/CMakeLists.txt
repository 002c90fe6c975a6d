file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(oddfloor_widgets STATIC ${sources})
set_target_properties(oddfloor_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(oddfloor_widgets
  PUBLIC oddfloor_core Qt6::Widgets
  PRIVATE Qt6::3DCore Qt6::3DRender Qt6::3DExtras QCustomPlotQt6::QCustomPlotQt6)
# The core has members called "slots".
target_compile_definitions(oddfloor_widgets PUBLIC QT_NO_KEYWORDS)
target_precompile_headers(oddfloor_widgets PRIVATE
  <QAction> <QBoxLayout> <QLabel> <QPainter> <QUndoStack> <QWidget> <filesystem> <nlohmann/json.hpp> <tl/expected.hpp>)
compile_by_folder(oddfloor_widgets)

file(GLOB assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(oddfloor_widgets assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets})
