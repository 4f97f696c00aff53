#version 450

#include <sockeye/material.glsl>

TEXTURE(0) image;

layout(location = 0) in vec2 uv;
layout(location = 1) flat in mediump vec4 colour;

layout(location = 0) out mediump vec4 pixel;

void main() {
    pixel = colour * texture(image, uv);
}
