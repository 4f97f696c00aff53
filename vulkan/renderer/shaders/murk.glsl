// What lies between an eye under the water and all that it sees.

layout(set = 0, binding = 3) uniform mediump sampler2D noise;

// The murk starts this far off, so that what the camera follows keeps its colours.
const float CLEAR_M = 5.0;

// Open water along a unit vector. Far things fade to just this, so they leave no outline.
mediump vec3 openWater(mediump vec3 direction) {
    mediump vec4 glow = frame.glowDaylight;
    vec4 gloomDrift = frame.gloomDrift;
    mediump vec3 gloom = gloomDrift.rgb;
    mediump float up = clamp(1.7 * direction.y, 0.0, 1.0);
    mediump float down = clamp(-2.4 * direction.y, 0.0, 1.0);
    mediump vec3 colour = mix(frame.murkHalfRange.rgb, glow.rgb, up * (2.0 - up));
    colour = mix(colour, gloom, down * (2.0 - down));

    // Shafts go by bearing alone, so they fan out from overhead, with a slight lean.
    mediump vec2 bearing = direction.xz * (0.42 + 0.05 * direction.y);
    bearing *= inversesqrt(dot(direction.xz, direction.xz) + 1e-3);
    mediump float beam = textureLod(noise, bearing + gloomDrift.w, 0.0).b;
    mediump float shafts = smoothstep(0.5, 0.54, beam) + smoothstep(0.62, 0.66, beam);
    return colour + glow.rgb * (0.14 * glow.a * shafts * smoothstep(-0.45, 0.15, direction.y));
}

// The share of open water in something that does not glow.
mediump float murkAt(mediump float rangeM) {
    mediump float throughM = max(rangeM - CLEAR_M, 0.0);
    return 0.8 * throughM / (throughM + frame.murkHalfRange.a);
}
