#version 450

#include "globe.glsl"

layout(location = 0) out vec2 cells;
// The cosine and sine of how far the clouds have drifted round, then of the hurricanes' spin.
layout(location = 1) flat out mediump vec4 weather;
layout(location = 2) flat out float cellRadii;

// A polygon round the air, nearer than all else in the scene.
void main() {
    float reach = (1.0 + AIR) * globe.radius + cellSide();
    vec2 offset = polygonCorner(gl_VertexIndex) * reach / cos(PI / SIDES);
    gl_Position = clipFromGlobe(offset);
    cells = cellsFromGlobe(offset);
    weather = vec4(cos(globe.weatherRadians), sin(globe.weatherRadians), spin());
    cellRadii = cellSide() / globe.radius;
}
