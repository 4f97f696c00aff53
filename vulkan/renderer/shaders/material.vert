#version 450

// For a game's mesh material that has no vertex shader.

#include <sockeye/mesh_vertex.glsl>

void main() {
    outputVertex(placed(), litColour());
}
