#version 450
#extension GL_GOOGLE_include_directive : require

#include "precision.glsl"

layout(location = 0) out mediump vec4 pixel;

void main() {
    pixel = vec4(0.0, 0.0, 0.0, 1.0);
}
