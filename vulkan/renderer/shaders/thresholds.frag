#version 450
#extension GL_GOOGLE_include_directive : require

// Leaves Bayer's matrix of 4 by 4 in the finished scene's alpha. The screen has four times the
// pixels, and dither.frag gets it there for nothing, in the sample that it takes anyway.

#include "precision.glsl"

layout(location = 0) out mediump vec4 pixel;

void main() {
    uvec2 cell = uvec2(gl_FragCoord.xy);
    uint across = cell.x ^ cell.y;
    uint rank = (across & 1u) << 3 | (cell.y & 1u) << 2 | (across & 2u) | (cell.y & 2u) >> 1;
    mediump float middle = float(rank) + 0.5;
    pixel = vec4(middle / 16.0);
}
