#version 450
#extension GL_GOOGLE_include_directive : require

#include "precision.glsl"

layout(set = 0, binding = 1) uniform mediump sampler2D glyphs;

// quad.vert says what these are.
layout(location = 0) in highp vec2 place;
layout(location = 1) in mediump vec2 edge;
layout(location = 2) in mediump vec4 colour;

layout(location = 0) out mediump vec4 pixel;

void main() {
    mediump vec2 inside = (1.0 - abs(place)) * edge;
    mediump float glyph = 0.5 + (128.0 / 255.0 - texture(glyphs, place).r) * edge.x;
    mediump float coverage = edge.x > 0.0 ? min(inside.x, inside.y) : glyph;
    pixel = vec4(colour.rgb, colour.a * clamp(coverage, 0.0, 1.0));
}
