#version 450
#extension GL_GOOGLE_include_directive : require

#include "precision.glsl"

layout(set = 0, binding = 4) uniform mediump sampler2D scene;

layout(location = 0) in vec2 uv;
layout(location = 1) in mediump vec4 veilShare;

layout(location = 0) out mediump vec4 pixel;

void main() {
    pixel = vec4(textureLod(scene, uv, 0.0).rgb * veilShare.a + veilShare.rgb, 1.0);
}
