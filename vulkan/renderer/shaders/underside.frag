#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "murk.glsl"

layout(location = 0) in vec4 fromEyeFade;
layout(location = 1) in vec2 pattern;

layout(location = 0) out mediump vec4 pixel;

// The widths of the noise's tiles. Each divides PATTERN_PERIOD_M.
const float PATCH_TILE_M = 32.0;
const float LINE_TILE_M = 256.0 / 12.0;

const float CLEARNESS = 0.4;

void main() {
    vec3 fromEye = fromEyeFade.xyz;
    float range = length(fromEye);
    mediump vec4 glow = frame.glowDaylight;
    mediump vec2 patches = texture(noise, pattern / PATCH_TILE_M).gb;
    mediump float fromLine = texture(noise, pattern / LINE_TILE_M + 0.16 * patches).r;

    // Flat steps of light, with bright lines that swell and pinch out.
    mediump float pale = 0.09 * (step(0.47, patches.x) + step(0.6, patches.x));
    pale += 0.45 * step(fromLine + 0.006, min(0.3 * (patches.y - 0.36), 0.06));
    mediump vec3 open = openWater(fromEye / range);
    mediump vec3 lit = mix(max(open, 1.15 * glow.rgb), frame.foamRim.rgb, pale);
    mediump float seen = glow.a * (1.0 - murkAt(range)) * (1.0 - fromEyeFade.w);
    // What floats on the surface shows through.
    pixel = vec4(mix(open, lit, seen), 1.0 - CLEARNESS * glow.a);
}
