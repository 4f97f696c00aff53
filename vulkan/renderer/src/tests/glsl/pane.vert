#version 450

// A rectangle at the front of the scene, with all of a texture on it.

#include <sockeye/material.glsl>

PARAMETERS {
    vec2 topLeft;
    vec2 bottomRight;
} parameters;

layout(location = 0) out vec2 uv;
layout(location = 1) flat out mediump vec4 colour;

void main() {
    uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    colour = vec4(1.0);
    gl_Position = sceneClip(mix(parameters.topLeft, parameters.bottomRight, uv), 1.0);
}
