#version 450
#extension GL_GOOGLE_include_directive : require

#include "surface.glsl"

layout(location = 0) out vec3 fromEye;
// How much of the swell the surface rides here, and the haze.
layout(location = 1) out mediump vec2 rideHaze;
layout(location = 2) out vec2 pattern;
// How far through each wave it is, in radians.
layout(location = 3) out vec3 angles;

void main() {
    float swell;
    vec3 relative = levelFromEye(swell);
    relative.y += riseM(relative, min(swell, frame.swellLimitM), swell);
    float share = shareOfView(relative);
    relative.y -= sinkM(share);
    gl_Position = projected(relative);
    fromEye = relative;
    vec2 point = relative.xz + eyePosition().xz;
    pattern = point + frame.patternOffsetM;
    angles = anglesAt(point);
    rideHaze = vec2(flexWeight(), hazeAt(share));
}
