#version 450

#include <sockeye/quad_vertex.glsl>

// It has a twin in postcards.rs.
const vec2 TEXTURE_SIZE = vec2(1152, 648);

layout(location = 0) out vec2 uv;
layout(location = 1) flat out mediump vec4 colour;

void main() {
    gl_Position = quadClip();
    uv = quadTexel() / TEXTURE_SIZE;
    colour = quadColour();
}
