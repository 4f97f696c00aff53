#version 450

// Paints a mesh from its left edge as far as a parameter says.

#include <sockeye/mesh_fragment.glsl>

PARAMETERS {
    vec3 paint;
    float edgeM;
} parameters;

void main() {
    pixel = hazed(modelPosition.x < parameters.edgeM ? vec4(parameters.paint, 1.0) : surfaceColour);
}
