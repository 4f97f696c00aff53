#include "sockeye/material.glsl"

// The corners of a strip of two triangles, from (0, 0) to (1, 1).
vec2 stripCorner() {
    return vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
}
