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

uniform mat4 modelViewProjection;

void main() {
    uv = vertexUv;
    colour = vertexColour;
    style = int(vertexStyle + 0.5);
    // Each of the six directions gets a brightness of its own, so that any corner shows.
    light = 0.80 + dot(vertexNormal, vec3(-0.07, -0.12, 0.0)) + 0.22 * max(vertexNormal.z, 0.0);
    gl_Position = modelViewProjection * vec4(vertexPosition, 1.0);
}
