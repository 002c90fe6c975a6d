#version 330 core

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec2 vertexUv;
in vec3 vertexColour;
in vec2 vertexStyle;

out vec2 uv;
flat out vec3 colour;
flat out vec3 gridColour;
flat out float light;
flat out int style;

#if defined(WALKING) || defined(MASKING)
// These two take points that are counted from the eye.
uniform mat4 eyeProjection;
uniform vec4 planes[7];
// Where it is, and in w the angle by which portals have turned it.
uniform vec4 eye;
out float gl_ClipDistance[7];

void placeFromEye(vec3 offset) {
    gl_Position = eyeProjection * vec4(offset, 1.0);
    for (int i = 0; i < 7; ++i) gl_ClipDistance[i] = dot(planes[i], vec4(offset, 1.0));
}
#else
uniform mat4 modelViewProjection;
const vec4 eye = vec4(0.0);
#endif

void main() {
    uv = vertexUv;
    colour = vertexColour;
    style = int(vertexStyle.x);
    gridColour = vec3((ivec3(int(vertexStyle.y)) >> ivec3(16, 8, 0)) & 255) / 255.0;
    // Each of the six directions gets a brightness of its own, so that any corner shows.
    vec2 slant = mat2(cos(eye.w), sin(eye.w), -sin(eye.w), cos(eye.w)) * vec2(-0.07, -0.12);
    light = 0.80 + dot(vertexNormal.xy, slant) + 0.22 * max(vertexNormal.z, 0.0);
#if defined(MASKING)
    // The near plane must not cut a portal that is being stepped through, so its depth is handed on and clamped.
    placeFromEye(vertexPosition);
    uv.x = gl_Position.z;
    gl_Position.z = 0.0;
#elif defined(WALKING)
    placeFromEye(vertexPosition - eye.xyz);
#else
    gl_Position = modelViewProjection * vec4(vertexPosition, 1.0);
#endif
}
