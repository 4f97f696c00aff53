#version 450

#include <sockeye/mesh_fragment.glsl>

PARAMETERS {
    float turns;
} parameters;

void main() {
    mediump float band = step(0.7, fract(0.8 * modelPosition.y - parameters.turns));
    pixel = hazed(vec4(mix(surfaceColour.rgb, vec3(1.0, 0.8, band), 0.6), 1.0));
}
