// The water's surface, from above. RAIN adds ringlets, which a dry day would otherwise pay for.

#include "frame.glsl"

layout(set = 0, binding = 3) uniform mediump sampler2D noise;
layout(input_attachment_index = 0, set = 0, binding = 5) uniform highp subpassInput sceneDepth;
layout(set = 0, binding = 2) uniform mediump sampler2D foamPattern;

layout(location = 0) in vec3 fromEye;
layout(location = 1) in mediump vec2 rideHaze;
layout(location = 2) in vec2 pattern;
layout(location = 3) in vec3 angles;

// Premultiplied by alpha.
layout(location = 0) out mediump vec4 pixel;

// The widths of the textures' tiles. Each divides PATTERN_PERIOD_M.
const float DRIFT_TILE_M = 128.0;
const float GLINT_TILE_M = 64.0;
const float LINE_TILE_M = 256.0 / 14.0;
const float RAG_TILE_M = 16.0;
const float FOAM_TILE_M = 256.0 / 24.0;
const float RINGLET_CELL_M = 1.0;

// How far the ray runs on under the surface before it meets something, as a multiple of the way
// from the eye to the surface.
float wayBeyond() {
    float nearOverDistance = (subpassLoad(sceneDepth).r - SKYLINE_DEPTH) / (1.0 - SKYLINE_DEPTH);
    return max(NEAR_M * gl_FragCoord.w / max(nearOverDistance, 1e-4) - 1.0, 0.0);
}

// White noise that is the same all over a square of so many pixels.
mediump float sparkle(float side) {
    vec2 toMiddle = (0.5 - fract(gl_FragCoord.xy / side)) * side;
    vec2 middle = pattern + dFdx(pattern) * toMiddle.x + dFdy(pattern) * toMiddle.y;
    return textureLod(noise, middle / GLINT_TILE_M, 0.0).a;
}

// Each cell has a drop of its own timing, whose ring spreads and fades.
mediump float ringlet(mediump float phase) {
    vec2 cells = pattern / RINGLET_CELL_M;
    mediump float luck = texelFetch(noise, ivec2(floor(cells)) & 255, 0).a;
    mediump vec2 fromDrop = fract(cells) - 0.4 - 0.2 * fract(luck * vec2(13.0, 29.0));
    // It rests for half of the time.
    mediump float age = min(2.0 * fract(phase + luck), 1.0);
    return step(abs(length(fromDrop) - 0.36 * age), 0.025) * (1.0 - age * age);
}

void main() {
    mediump vec4 shallowMurkiness = frame.shallowMurkiness;
    mediump vec4 deepFoamCover = frame.deepFoamCover;
    mediump vec4 foamRim = frame.foamRim;
    mediump vec4 horizonMist = frame.horizonMist;
    mediump vec4 heightsLines = frame.heightsLines;
    mediump vec4 slopesXGlints = frame.slopesXGlints;
    mediump vec4 slopesZGlintPixels = frame.slopesZGlintPixels;
    vec4 diverScale = frame.diverScale;
    mediump vec3 toSun = frame.toSunDrift.xyz;

    float range = length(fromEye);
    mediump vec3 view = fromEye / range;
    mediump float nearby = clamp(1.25 - range / 76.0, 0.0, 1.0);

    mediump vec3 rises = sin(angles), leans = cos(angles);
    mediump float swellM = rideHaze.x * dot(heightsLines.xyz, rises);
    // The slope is overstated, so that a low swell still reads from a low camera.
    mediump vec2 tilt = -1.6 * rideHaze.x * vec2(dot(slopesXGlints.xyz, leans), dot(slopesZGlintPixels.xyz, leans));

    mediump vec2 drifts = texture(noise, pattern / DRIFT_TILE_M).gb;
    mediump vec2 rags = texture(noise, pattern / RAG_TILE_M).gb;
    mediump vec2 wobble = 0.11 * rags + 0.012 * swellM;
    mediump float fromLine = texture(noise, pattern / LINE_TILE_M + wobble).r;
    mediump float lace = texture(foamPattern, pattern / FOAM_TILE_M + 0.6 * wobble).r;

    // What lies under this pixel: how far below the surface, and through how much water.
    float beyond = min(wayBeyond(), 200.0);
    mediump float depthM = beyond * max(abs(fromEye.y), 0.02 * range);
    mediump float murk = min((0.8 * depthM + 0.08 * beyond * range) * shallowMurkiness.a, 1.0);
    mediump vec3 fromDiver = clamp(fromEye * ((1.0 + beyond) * diverScale.w) - diverScale.xyz, -1.0, 1.0);
    mediump float offDiver = min(dot(fromDiver, fromDiver), 1.0);
    murk *= (2.0 - murk) * offDiver;

    // Light falls on the swell in flat steps with ragged edges, and gathers beside the lines.
    mediump float facing = clamp(-view.y - dot(tilt, view.xz), 0.0, 1.0);
    mediump float slope = dot(tilt, toSun.xz);
    mediump float tone = 2.2 * slope + 0.5 * swellM + 1.1 * drifts.y + 0.7 * rags.x - 0.9;
    mediump float ringlets = 0.0;
#ifdef RAIN
    mediump vec2 rainPhase = frame.rainPhase;
    tone += rainPhase.x * 0.9 * (lace - 0.5);
    ringlets = rainPhase.x * ringlet(rainPhase.y);
#endif
    mediump float pale = 0.07 * (step(-0.12, tone) + step(0.16, tone));
    pale += 0.06 * step(fromLine, 0.3 * rags.y) * nearby + 0.16 * facing * facing;
    mediump vec3 body = mix(shallowMurkiness.rgb, deepFoamCover.rgb, murk * (1.0 - pale));
    mediump vec4 colour = vec4(body * (0.86 + 0.6 * slope + pale), 1.0) * mix(0.42, 1.0, murk);

    // The sky lies on the far side of each ripple, in flat slivers.
    mediump float grazing = 1.0 - facing;
    grazing *= grazing;
    grazing *= grazing;
    grazing *= grazing;
    mediump float mirror = grazing * (0.14 + 0.26 * step(0.98, rags.y + 0.55 * grazing - 0.4 * tone));
    // In thick haze, banks of mist lie on the water well short of the horizon.
    mediump float mist = horizonMist.a * (1.0 - nearby * nearby) * clamp(5.0 * drifts.x - 1.5, 0.0, 2.0);
    colour = mix(colour, vec4(mix(shallowMurkiness.rgb, horizonMist.rgb, 0.45), 1.0), mirror);

    // Lines swell and pinch out, so that they never close into a net.
    mediump float lineWidth = min(0.2 * drifts.y + 0.32 * rags.x - 0.205, 0.072) * heightsLines.w;
    mediump float lines = max(0.4 * step(fromLine + 0.006, lineWidth), 0.45 * ringlets) * nearby;
    // A drift is lace at its edge, and closes up toward its heart. Crests gather it.
    mediump float thick = 0.65 * drifts.x + 0.35 * rags.y + 0.14 * swellM + 0.3 * deepFoamCover.a - 0.69;
    mediump float drift = step(1.0, lace + min(4.0 * thick, 0.8)) * (0.42 + 0.5 * nearby) * offDiver;
    mediump float rim = step(depthM, foamRim.a * (2.2 * lace - 0.05));
    // Glints crowd into the sun's path, and a few fall wherever the swell faces it.
    mediump vec3 miss = view + 2.0 * facing * vec3(tilt.x, 1.0, tilt.y) - toSun;
    mediump float path = max(1.0 - 5.0 * dot(miss, miss), 0.0);
    mediump float odds = slopesXGlints.w * (0.4 * path * path + clamp(0.3 * tone, 0.0, 0.07) * nearby);
    mediump float glint = step(1.001 - odds, sparkle(slopesZGlintPixels.w));
    colour = mix(colour, vec4(foamRim.rgb, 1.0), max(max(lines, drift), max(rim, glint)));

    colour = mix(colour, vec4(horizonMist.rgb * (1.0 + mist), 1.0), min(rideHaze.y + mist, 1.0));
    pixel = colour;
}
