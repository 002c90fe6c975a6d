#version 330 core

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec2 vertexUv;
in vec3 vertexColour;
in float vertexStyle;

out vec2 uv;
flat out vec3 colour;
flat out float light;
flat out int style;

#if defined(WALKING) || defined(MASKING)
uniform mat4 eyeProjection;
uniform vec4 planes[7];
out float gl_ClipDistance[7];

void place(vec4 position) {
    gl_Position = eyeProjection * position;
    for (int i = 0; i < 7; ++i) gl_ClipDistance[i] = dot(planes[i], position);
}
#else
uniform mat4 modelViewProjection;

void place(vec4 position) {
    gl_Position = modelViewProjection * position;
}
#endif

void main() {
    uv = vertexUv;
    colour = vertexColour;
    style = int(vertexStyle + 0.5);
    // Each of the six directions gets a brightness of its own, so that any corner shows.
    light = 0.80 + dot(vertexNormal, vec3(-0.07, -0.12, 0.0)) + 0.22 * max(vertexNormal.z, 0.0);
    place(vec4(vertexPosition, 1.0));
}
