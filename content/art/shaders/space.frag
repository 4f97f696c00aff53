#version 450

// The night sky round the globe.

#include "globe.glsl"

layout(location = 0) in vec2 cells;
layout(location = 1) flat in mediump vec3 spinCover;

layout(location = 0) out mediump vec4 pixel;

const mediump vec3 NIGHT = vec3(0.002, 0.004, 0.018);
// The stars repeat after this many coarse pixels, which is also one turn of the globe.
const int SKY_CELLS = 512;

void main() {
    vec2 cell = floor(cells) + floor(globe.starShift * float(SKY_CELLS));
    uvec2 place = uvec2(ivec2(cell) & (SKY_CELLS - 1));
    uint hash = (place.x + place.y * uint(SKY_CELLS)) * 0x9e3779b1u;
    hash = (hash ^ (hash >> 15)) * 0x85ebca6bu;
    hash = (hash ^ (hash >> 13)) * 0xc2b2ae35u;
    mediump vec3 lots = vec3(uvec3(hash >> 2, hash >> 9, hash >> 16) & 127u) / 127.0;
    mediump float twinkle = 0.75 + 0.25 * dot(spinCover.xy, 2.0 * lots.yz - 1.0);
    mediump float bright = hash < 0x3000000u ? (0.03 + lots.x * lots.x * lots.x * lots.x) * twinkle : 0.0;
    pixel = vec4(NIGHT + bright * mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.88, 0.7), lots.y), spinCover.z);
}
