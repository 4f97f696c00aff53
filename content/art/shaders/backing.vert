#version 450

#include "globe.glsl"

// A polygon inside the globe's ground. It is drawn first, so that its depth keeps out what is behind.
void main() {
    vec2 offset = polygonCorner(gl_VertexIndex) * max(globe.radius - cellSide(), 0.0);
    gl_Position = clipFromGlobe(offset);
}
