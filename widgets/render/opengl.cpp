#include "widgets/render/opengl.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>

#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

OpenGl probe() {
    // The default renderer draws nothing for a GLSL technique, and crashes without OpenGL.
    qputenv("QT3D_RENDERER", "opengl");
    QOpenGLContext context;
    context.setFormat(neededFormat());
    if (!context.create()) return {tr("this display offers no OpenGL 3.3")};
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface)) return {tr("OpenGL could not be started")};
    if (context.format().version() < std::pair{3, 3}) return {tr("the graphics driver's OpenGL is older than 3.3")};
    const QString renderer = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    return {{}, renderer.contains(QRegularExpression("llvmpipe|softpipe|SwiftShader|Basic Render"))};
}

}  // namespace

const OpenGl& probeOpenGl() {
    static const OpenGl found = probe();
    return found;
}

QSurfaceFormat neededFormat(QSurfaceFormat format) {
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

}  // namespace oddfloor
