#version 330 core

in vec2 uv;

out vec4 fragColour;

uniform sampler2D picture;

void main() {
    fragColour = texture(picture, uv);
}
