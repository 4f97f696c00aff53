#version 450
#extension GL_GOOGLE_include_directive : require

#include "colour.glsl"
#include "screen.glsl"

layout(location = 0) in vec2 centre;
layout(location = 1) in vec2 halfSize;
layout(location = 2) in vec2 axis;
layout(location = 3) in uvec4 texels;
layout(location = 4) in mediump vec4 srgb;

layout(location = 0) out vec2 uv;
// Pixels from the middle along its width and height.
layout(location = 1) out vec2 offset;
// The offset at which coverage has fallen to nothing.
layout(location = 2) flat out vec2 reach;
// Coverage is x times the texture's value, plus y.
layout(location = 3) flat out vec2 ramp;
layout(location = 4) flat out mediump vec4 colour;

void main() {
    vec2 corner = stripCorner();
    bool solid = texels == uvec4(0);
    // Only slanted strokes have soft edges: upright panels must abut without a seam.
    bool soft = solid && axis.x * axis.y != 0.0;
    offset = (2.0 * corner - 1.0) * (halfSize + (soft ? 0.5 : 0.0));
    reach = halfSize + (soft ? 0.5 : 1.0);
    gl_Position = interfaceClip(centre + offset.x * axis + offset.y * vec2(-axis.y, axis.x));

    vec4 box = vec4(texels);
    uv = mix(box.xy, box.zw, corner) / GLYPHS_SIDE;
    // An outline is one pixel wide at any size.
    vec2 pixelsPerTexel = 2.0 * halfSize / max(abs(box.zw - box.xy), 1e-3);
    float steepness = 2.0 * GLYPH_SPREAD * min(pixelsPerTexel.x, pixelsPerTexel.y);
    // Any softer, and the empty corners of a tiny glyph would show.
    steepness = max(steepness, 1.0);
    ramp = solid ? vec2(0.0, 1.0) : vec2(steepness, 0.5 - steepness * 128.0 / 255.0);
    colour = vec4(linearFromSrgb(srgb.rgb), srgb.a);
}
