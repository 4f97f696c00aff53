#ifndef SOCKEYE_COLOUR
#define SOCKEYE_COLOUR

#include "precision.glsl"

mediump vec3 linearFromSrgb(mediump vec3 srgb) {
    mediump vec3 curve = pow((srgb + 0.055) / 1.055, vec3(2.4));
    return mix(srgb / 12.92, curve, step(0.04045, srgb));
}

mediump vec3 srgbFromLinear(mediump vec3 linear) {
    mediump vec3 curve = 1.055 * pow(max(linear, 0.0), vec3(1.0 / 2.4)) - 0.055;
    return mix(linear * 12.92, curve, step(0.0031308, linear));
}

#endif
