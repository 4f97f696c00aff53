#version 450
#extension GL_GOOGLE_include_directive : require

#include "colour.glsl"
#include "screen.glsl"

layout(location = 0) in vec2 centre;
layout(location = 1) in vec2 halfSize;
layout(location = 2) in vec2 axis;
layout(location = 3) in uvec4 texels;
layout(location = 4) in mediump vec4 srgb;

// Menus cover the screen, and a fragment pays for each 16 bits of these, twice over if they are flat.
// So glyphs and solids share them. For a glyph: its place in the texture, and minus the steepness of
// its outline. For a solid: from -1 to 1 between soft edges, and the pixels from its middle to those.
layout(location = 0) out vec2 place;
layout(location = 1) out mediump vec2 edge;
layout(location = 2) out mediump vec4 colour;

void main() {
    vec2 corner = stripCorner(), outward = 2.0 * corner - 1.0;
    bool solid = texels == uvec4(0);
    // Only slanted strokes have soft edges: upright panels must abut without a seam.
    bool soft = solid && axis.x * axis.y != 0.0;
    bool isVeil = gl_InstanceIndex == 0 && frame.veil.a > 0.0;
    vec2 reach = halfSize + (soft ? 0.5 : 0.0), offset = isVeil ? vec2(0.0) : outward * reach;
    gl_Position = interfaceClip(centre + offset.x * axis + offset.y * vec2(-axis.y, axis.x));

    vec4 box = vec4(texels);
    // An outline is one pixel wide at any size.
    vec2 pixelsPerTexel = 2.0 * halfSize / max(abs(box.zw - box.xy), 1e-3);
    float steepness = 2.0 * GLYPH_SPREAD * min(pixelsPerTexel.x, pixelsPerTexel.y);
    // Any softer, and the empty corners of a tiny glyph would show.
    steepness = max(steepness, 1.0);
    place = soft ? outward : mix(box.xy, box.zw, corner) / GLYPHS_SIDE;
    edge = soft ? reach : vec2(solid ? 2.0 : -steepness);
    colour = vec4(linearFromSrgb(srgb.rgb), srgb.a);
}
