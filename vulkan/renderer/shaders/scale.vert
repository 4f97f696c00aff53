#version 450
#extension GL_GOOGLE_include_directive : require

#include "screen.glsl"

layout(location = 0) out vec2 uv;
layout(location = 1) out mediump float light;
layout(location = 2) flat out mediump vec2 levelsStep;

// Each instance is one row of a grid. Sway and dark corners are worked out at its corners, since
// the screen has four times the scene's pixels.
void main() {
    vec2 corner = vec2(gl_VertexIndex >> 1, gl_InstanceIndex + (gl_VertexIndex & 1)) / SCREEN_GRID;
    gl_Position = interfaceClip(corner * frame.screenSize);
    vec2 fromMiddle = 2.0 * corner - 1.0;
    // The edges stay put, so that nothing beyond the scene is sampled.
    vec2 swayed = corner + frame.sway * sin(vec2(11.0, 8.0) * corner.yx + frame.swayRadians)
        * step(abs(fromMiddle), vec2(0.99));
    uv = swayed * frame.sceneCorner;
    float outward = 0.5 * dot(fromMiddle, fromMiddle);
    light = 1.0 - 0.95 * frame.darkCorners * outward * sqrt(outward);
    levelsStep = vec2(frame.ditherLevels, 1.0 / frame.ditherLevels);
}
