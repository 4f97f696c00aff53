#version 450
#extension GL_GOOGLE_include_directive : require

#include "globe.glsl"

// A polygon inside the globe's ground. It is drawn first, so that its depth keeps out what is behind.
void main() {
    vec2 offset = polygonCorner(gl_VertexIndex) * max(frame.globeRadius - frame.globePixel, 0.0);
    gl_Position = vec4(clipFromGlobe(offset), 1.0, 1.0);
}
