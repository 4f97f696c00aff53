#version 450

#include <sockeye/material.glsl>

TEXTURE(0) postcards;

layout(location = 0) in vec2 uv;
layout(location = 1) flat in mediump vec4 colour;

layout(location = 0) out mediump vec4 pixel;

void main() {
    pixel = colour * textureLod(postcards, uv, 0.0);
}
