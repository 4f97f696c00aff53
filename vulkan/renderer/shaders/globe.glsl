#include "frame.glsl"

// How far the air and the clouds are above the ground, in radii.
const float AIR = 0.11;
const float CLOUDS = 0.035;

// From the globe's middle in the screen's pixels, to the scene's clip space.
vec2 clipFromGlobe(vec2 offset) {
    return 2.0 * (frame.globeCentre + offset) / frame.sceneSize - 1.0;
}

// The same to its own coarse pixels, with Y up.
vec2 cellsFromGlobe(vec2 offset) {
    return vec2(offset.x, -offset.y) / frame.globePixel;
}

// The corners of a regular polygon on the unit circle, in the order of a strip.
vec2 polygonCorner(int index) {
    float radians = float((index & 1) == 0 ? index / 2 : -(index + 1) / 2) * TAU / GLOBE_SIDES;
    return vec2(cos(radians), sin(radians));
}

// The cosine and sine of the hurricanes' spin, which also makes the stars twinkle.
vec2 spin() {
    const float SPINS_A_TURN = 48.0;
    float radians = TAU * fract(SPINS_A_TURN * frame.globeWeatherRadians / TAU);
    return vec2(cos(radians), sin(radians));
}
