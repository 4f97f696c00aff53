// What passes between the stages of a game's mesh material. VARYING is `out` or `in`.
// sockeye/mesh_fragment.glsl says what each is.

layout(location = 0) flat VARYING mediump vec4 surfaceColour;
layout(location = 1) flat VARYING mediump vec3 surfaceNormal;
layout(location = 2) VARYING vec3 surfacePosition;
layout(location = 3) VARYING vec3 modelPosition;
// The share of haze, or under water of open water; how much of the murk it takes; and how far it has sunk.
layout(location = 4) VARYING mediump vec3 fadeDullSink;
