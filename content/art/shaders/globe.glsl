#include <sockeye/material.glsl>

// `Parameters` in globe.rs has the same layout.
PARAMETERS {
    // From the viewer's axes to the Earth's.
    mediump mat3 toEarth;
    vec2 centre;
    // In turns.
    vec2 starShift;
    float radius;
    float pixel;
    float weatherRadians;
    mediump float space;
} globe;

// It has a twin in globe.rs.
const float SIDES = 16.0;
// How far the air and the clouds are above the ground, in radii.
const float AIR = 0.11;
const float CLOUDS = 0.035;

// The side of its coarse pixels in the screen's, which is a whole number of the scene's.
float cellSide() {
    return max(floor(globe.pixel / scenePixel() + 0.5), 1.0) * scenePixel();
}

// From the globe's middle in the screen's pixels, to the front of the scene.
vec4 clipFromGlobe(vec2 offset) {
    return sceneClip(globe.centre + offset, 1.0);
}

// The same to its own coarse pixels, with Y up.
vec2 cellsFromGlobe(vec2 offset) {
    return vec2(offset.x, -offset.y) / cellSide();
}

// The corners of a regular polygon on the unit circle, in the order of a strip.
vec2 polygonCorner(int index) {
    float radians = float((index & 1) == 0 ? index / 2 : -(index + 1) / 2) * TAU / SIDES;
    return vec2(cos(radians), sin(radians));
}

// The cosine and sine of the hurricanes' spin, which also makes the stars twinkle.
vec2 spin() {
    const float SPINS_A_TURN = 48.0;
    float radians = TAU * fract(SPINS_A_TURN * globe.weatherRadians / TAU);
    return vec2(cos(radians), sin(radians));
}
