#version 450

#include "globe.glsl"

layout(location = 0) out vec2 cells;
layout(location = 1) flat out mediump vec3 spinCover;

// Nearer than anything but the globe's backing, even in 16 bits.
const float DEPTH = 0.999;

// One triangle over the whole scene.
void main() {
    vec2 corner = 2.0 * vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    vec2 offset = corner * sceneSize() - globe.centre;
    gl_Position = vec4(2.0 * corner - 1.0, DEPTH, 1.0);
    cells = cellsFromGlobe(offset);
    spinCover = vec3(spin(), globe.space);
}
