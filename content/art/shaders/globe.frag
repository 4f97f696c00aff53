#version 450

#include "globe.glsl"

TEXTURE(0) earth;
TEXTURE(1) noise;

layout(location = 0) in vec2 cells;
layout(location = 1) flat in mediump vec4 weather;
layout(location = 2) flat in float cellRadii;

layout(location = 0) out mediump vec4 pixel;

const mediump vec3 TO_LIGHT = vec3(-0.46, 0.42, 0.78);
const mediump vec3 AIR_COLOUR = vec3(0.2, 0.52, 1.0);

// The hurricanes' eyes, clear of every stage: 17° N 167° E, 19° N 152° W and 14° N 117° W.
const mediump vec3 TYPHOON = vec3(0.2151, 0.2924, -0.9318);
const mediump vec3 OFF_HAWAII = vec3(-0.4439, 0.3256, -0.8348);
const mediump vec3 OFF_MEXICO = vec3(-0.8645, 0.2419, -0.4405);
const mediump float STORM_RADIANS = 0.19;

// The cloud and its shadow are looked up by a point on the unit sphere, for which 16 bits will do.
// mediump texture coordinates: 2

// Cloud over a point of the Earth: none under 0, and thickest by 1.
mediump float cloudAt(mediump vec3 place) {
    // Each half of the Earth is flattened from its pole, which needs no trigonometry.
    mediump vec2 level = place.x * weather.xy + place.z * vec2(-weather.y, weather.x);
    mediump float north = abs(place.y);
    mediump vec2 puffs = textureLod(noise, level * (1.25 / (1.0 + north)) + 0.3 * place.y, 0.0).gb;
    // It gathers on the equator and in the westerlies, and leaves the trade winds clear.
    mediump float belts = min(north * 0.25, 0.06) - clamp((north - 0.42) * 0.25, 0.0, 0.055);
    mediump float cloud = 9.0 * (puffs.x + 0.4 * puffs.y - 0.8 - belts);

    mediump vec3 eye = place.x > -0.12 ? TYPHOON : place.x - place.z > -0.02 ? OFF_HAWAII : OFF_MEXICO;
    mediump vec3 from = (place - eye) / STORM_RADIANS;
    mediump vec3 east = vec3(eye.z, 0.0, -eye.x);
    mediump vec2 local = vec2(dot(from, east), dot(from, cross(eye, east)));
    mediump float squared = max(dot(from, from), 1e-3);
    mediump float reach = sqrt(squared);
    // Two arms, wound anticlockwise: the cosine of twice the bearing, less a twist.
    mediump vec2 twice = vec2(local.x * local.x - local.y * local.y, 2.0 * local.x * local.y) / squared;
    mediump vec2 wound = vec2(cos(9.0 * reach), -sin(9.0 * reach));
    mediump float arms = dot(twice, wound.x * weather.zw + wound.y * vec2(-weather.w, weather.z));
    mediump float storm = 2.0 - 2.9 * reach + 0.85 * arms + 3.0 * (puffs.y - 0.5);
    storm = reach < 0.09 ? -1.0 : storm;
    return mix(storm, cloud, smoothstep(0.95, 1.5, reach));
}

void main() {
    vec2 disc = (floor(cells) + 0.5) * cellRadii;
    float squared = dot(disc, disc);
    // Premultiplied, from the back forward.
    mediump vec4 seen = vec4(0.0);
    if (squared < (1.0 + AIR) * (1.0 + AIR)) {
        mediump vec3 normal = vec3(disc, sqrt(max(1.0 - squared, 0.0)));
        mediump float day = clamp(0.32 + dot(normal, TO_LIGHT), 0.0, 1.15);
        if (squared <= 1.0) {
            vec3 place = globe.toEarth * vec3(normal);
            vec2 uv = vec2(0.5 + atan(place.x, place.z) / TAU, acos(clamp(place.y, -1.0, 1.0)) / PI);
            bool shaded = cloudAt(globe.toEarth * normalize(normal + 0.03 * TO_LIGHT)) > 0.25;
            mediump vec3 ground = textureLod(earth, uv, 0.0).rgb * (0.1 + 0.9 * day) * (shaded ? 0.55 : 1.0);
            mediump float limb = 1.0 - normal.z;
            seen = vec4(mix(ground, AIR_COLOUR * (0.3 + 0.7 * day), 0.8 * limb * limb * limb), 1.0);
        } else {
            mediump float air = ceil(5.0 * (1.0 - (sqrt(squared) - 1.0) / AIR)) / 5.0;
            seen = vec4(AIR_COLOUR, 1.0) * (air * air * air * (0.3 + 0.6 * day));
        }
        // On a ball of their own, so that they stand off the rim and slide over their shadows.
        mediump vec2 raised = disc / (1.0 + CLOUDS);
        mediump float toward = 1.0 - dot(raised, raised);
        if (toward > 0.0) {
            mediump float cloud = cloudAt(globe.toEarth * vec3(raised, sqrt(toward)));
            mediump vec3 white = mix(vec3(0.1, 0.14, 0.3), vec3(0.95, 0.96, 0.98), min(day, 1.0));
            mediump float cover = 0.2 * step(0.0, cloud) + 0.35 * step(0.3, cloud) + 0.4 * step(0.75, cloud);
            seen = mix(seen, vec4(white, 1.0), cover);
        }
    }
    pixel = seen;
}
