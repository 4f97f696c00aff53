#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh.glsl"

// The slope from the eye at which the skyline is clear of the thicker haze at its foot.
const float CLEAR_SLOPE = 0.09;

layout(location = 0) flat out mediump vec4 colour;
layout(location = 1) out mediump float haze;

void main() {
    vec3 fromEye = placed();
    // A skyline that is flattened to fade it out keeps its foot behind the horizon.
    fromEye.y /= fromEye.y < 0.0 ? instanceScale.y : 1.0;
    gl_Position = projected(fromEye);
    // Its own near plane spreads the skyline over its small share of the depth range.
    gl_Position.z = frame.skylineNearM;
    colour = litColour();
    float rise = fromEye.y / (CLEAR_SLOPE * length(fromEye.xz));
    float crest = 0.125 + 0.35 * frame.hazeSinking.x;
    // The foot is as hazy as the land that it stands behind, and no more.
    haze = mix(max(crest + 0.04, 0.8 * frame.hazeSinking.x), crest, clamp(rise, 0.0, 1.0));
    haze = mix(1.0, haze, smoothstep(0.0, 0.6, instanceScale.y));
}
