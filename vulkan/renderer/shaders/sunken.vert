#version 450
#extension GL_GOOGLE_include_directive : require

// A mesh seen from under the water.

#include "mesh.glsl"

layout(location = 0) flat out mediump vec4 colour;
// How much of the murk it takes, and how much dappled light.
layout(location = 1) flat out mediump vec2 dullDapple;
// From the eye, and how far it has faded toward the end of the view or into the air.
layout(location = 2) out vec4 fromEyeFade;
layout(location = 3) out vec2 pattern;

void main() {
    vec3 fromEye = placed() - eyePosition();
    float share = shareOfView(fromEye);
    fromEye.y -= sinkM(share);
    gl_Position = wobbled(fromEye);
    pattern = fromEye.xz + eyePosition().xz + frame.patternOffsetM;
    colour = litColour();
    mediump float dull = 1.0 - vertexNormalGlow.w;
    dullDapple = vec2(dull, dull * frame.glowDaylight.a * max(facing().y, 0.0));
    fromEyeFade = vec4(fromEye, underwaterFade(fromEye, share, dull));
}
