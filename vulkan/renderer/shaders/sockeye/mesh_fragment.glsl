// For the fragment shader of a mesh's material. The standard one is:
//
//     void main() { pixel = hazed(surfaceColour); }
//
//     vec4 surfaceColour      the triangle's colour, tinted and lit: linear, with straight alpha
//     vec3 surfaceNormal      its unit normal
//     vec3 surfacePosition    this point, in metres from the frame's origin
//     vec3 modelPosition      this point, in metres in the mesh as it was made
//     sampler2D noise         `Texture::NOISE`

#include "material.glsl"
#include "../murk.glsl"

#define VARYING in
#include "../varyings.glsl"

layout(location = 0) out mediump vec4 pixel;

// A colour as it is seen from the eye: through the haze, or under water through the murk.
mediump vec4 hazed(mediump vec4 colour) {
    if (frame.depthM > 0.0) {
        vec3 fromEye = surfacePosition - eyePosition() - vec3(0.0, fadeDullSink.z, 0.0);
        float range = length(fromEye);
        mediump float murk = mix(fadeDullSink.y * murkAt(range), 1.0, fadeDullSink.x);
        return vec4(mix(colour.rgb, openWater(fromEye / range), murk), colour.a);
    }
    return vec4(mix(colour.rgb, frame.horizonMist.rgb, min(fadeDullSink.x, 1.0)), colour.a);
}
