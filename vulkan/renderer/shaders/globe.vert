#version 450
#extension GL_GOOGLE_include_directive : require

#include "globe.glsl"

layout(location = 0) out vec2 cells;
// The cosine and sine of how far the clouds have drifted round, then of the hurricanes' spin.
layout(location = 1) flat out mediump vec4 weather;

// A polygon round the air, nearer than all else in the scene.
void main() {
    float reach = (1.0 + AIR) * frame.globeRadius + frame.globePixel;
    vec2 offset = polygonCorner(gl_VertexIndex) * reach / cos(PI / GLOBE_SIDES);
    gl_Position = vec4(clipFromGlobe(offset), 1.0, 1.0);
    cells = cellsFromGlobe(offset);
    weather = vec4(cos(frame.globeWeatherRadians), sin(frame.globeWeatherRadians), spin());
}
