#version 450

// Its parameters are one row too long.

#include <sockeye/mesh_fragment.glsl>

PARAMETERS {
    mat4 matrix;
    vec4 rows[5];
} parameters;

void main() {
    pixel = parameters.matrix * parameters.rows[4] * surfaceColour;
}
