#ifndef SOCKEYE_PRECISION
#define SOCKEYE_PRECISION

// Time, positions and texture coordinates need all 32 bits, so 16 is asked for value by value.
precision highp float;
precision highp int;

#endif
