// For the vertex shader of a quad's material.

#include "../screen.glsl"

layout(location = 0) in vec2 quadCentre;
layout(location = 1) in vec2 quadHalfSize;
layout(location = 2) in vec2 quadAxis;
layout(location = 3) in uvec4 quadTexels;
layout(location = 4) in mediump vec4 quadSrgb;

// This corner, for gl_Position.
vec4 quadClip() {
    vec2 offset = (2.0 * stripCorner() - 1.0) * quadHalfSize;
    return interfaceClip(quadCentre + offset.x * quadAxis + offset.y * vec2(-quadAxis.y, quadAxis.x));
}

// This corner of `Quad::texels`, half a texel in so that its neighbours do not bleed into it.
vec2 quadTexel() {
    return mix(vec2(quadTexels.xy) + 0.5, vec2(quadTexels.zw) - 0.5, stripCorner());
}

// `Quad::colour`, made linear.
mediump vec4 quadColour() {
    return vec4(linearFromSrgb(quadSrgb.rgb), quadSrgb.a);
}
