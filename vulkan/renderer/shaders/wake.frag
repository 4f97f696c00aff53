#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"

layout(set = 0, binding = 3) uniform mediump sampler2D noise;
layout(set = 0, binding = 2) uniform mediump sampler2D foamPattern;

layout(location = 0) in vec4 place;
layout(location = 1) flat in mediump vec2 strengthSpread;

layout(location = 0) out mediump vec4 pixel;

// Arms that spread, thin and break up, with froth between them near the point.
void main() {
    mediump vec4 style = frame.wakeStyle;
    mediump vec2 rags = texture(noise, place.zw).gb - 0.5;
    mediump float back = place.y;
    mediump float life = strengthSpread.x * (1.0 - back);
    mediump float aside = abs(place.x) + style.x * rags.y * (0.25 + 1.2 * back);
    mediump float spread = strengthSpread.y * (0.55 * sqrt(back) + 0.45 * back);
    mediump float thickness = min(0.15 * life, 0.02 + 0.4 * back) + style.y * (0.55 * rags.x - 0.06);

    mediump float arms = step(abs(aside - spread), thickness);
    mediump float inner = step(abs(aside - 0.52 * spread), style.w * (thickness - 0.03) - 1e-3) * step(0.2, back);
    mediump float lace = texture(foamPattern, place.zw * 2.0).r;
    mediump float froth = step(0.9 * aside + 1.0 - lace, style.z * 1.1 * life);
    mediump float foam = max(arms, max(0.6 * inner, 0.6 * froth));
    pixel = vec4(frame.foamRim.rgb, foam * min(8.0 * life, 0.92));
}
