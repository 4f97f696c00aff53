#version 450

#include <sockeye/mesh_vertex.glsl>

PARAMETERS {
    float liftM;
} parameters;

void main() {
    outputVertex(placed() + vec3(0.0, parameters.liftM, 0.0), litColour());
}
