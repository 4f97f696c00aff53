#version 450

#include <sockeye/material.glsl>

layout(location = 0) out mediump vec4 pixel;

void main() {
    pixel = vec4(0.0, 0.0, 0.0, 1.0);
}
