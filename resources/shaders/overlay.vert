#version 330 core

in vec3 vertexPosition;

out vec2 uv;

// Left, bottom, right and top.
uniform vec4 corners;

void main() {
    uv = vec2(vertexPosition.x, 1.0 - vertexPosition.y);
    gl_Position = vec4(mix(corners.xy, corners.zw, vertexPosition.xy), 0.0, 1.0);
}
