#version 450
#extension GL_GOOGLE_include_directive : require

// The water's surface, from below.

#include "surface.glsl"

// From the eye, and how far it has faded toward the end of the view.
layout(location = 0) out vec4 fromEyeFade;
layout(location = 1) out vec2 pattern;

void main() {
    float swell;
    vec3 fromEye = levelFromEye(swell);
    // A full trough would hang in front of a shallow eye and hide the way ahead.
    swell = max(swell, 0.3 * swell);
    fromEye.y += riseM(fromEye, max(swell, frame.swellLimitM), swell);
    float share = shareOfView(fromEye);
    fromEye.y -= sinkM(share);
    gl_Position = projected(fromEye);
    pattern = fromEye.xz + eyePosition().xz + frame.patternOffsetM;
    fromEyeFade = vec4(fromEye, smoothstep(0.1, 0.55, share));
}
