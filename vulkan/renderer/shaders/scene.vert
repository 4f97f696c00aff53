#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh.glsl"

layout(location = 0) flat out mediump vec4 colour;
layout(location = 1) out mediump float haze;

void main() {
    vec3 fromEye = placed() - eyePosition();
    float share = shareOfView(fromEye);
    fromEye.y -= sinkM(share);
    gl_Position = wobbled(fromEye);
    colour = litColour();
    colour.a *= opacityAt(share);
    haze = hazeAt(share);
}
