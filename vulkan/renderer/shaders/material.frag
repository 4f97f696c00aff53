#version 450

// For a game's mesh material that has no fragment shader.

#include <sockeye/mesh_fragment.glsl>

void main() {
    pixel = hazed(surfaceColour);
}
