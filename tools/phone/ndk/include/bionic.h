// Comes before every source: what bionic's headers bring in that musl's do not.
#pragma once
#include <__config_site>

#define __ANDROID_NDK__ 1
#define __ANDROID_API_L__ 21
#define __ANDROID_API_M__ 23
#define __ANDROID_API_N__ 24
#define __ANDROID_API_N_MR1__ 25
#define __ANDROID_API_O__ 26
#define __ANDROID_API_O_MR1__ 27
#define __ANDROID_API_P__ 28
#define __ANDROID_API_Q__ 29
#define __ANDROID_API_R__ 30
#define __ANDROID_API_S__ 31

#define __errno_location __errno
#define __assert_fail __assert2

// With no AAudio.h Oboe declares AAudio's types itself, but for this one.
#define OBOE_NO_INCLUDE_AAUDIO
#define aaudio_allowed_capture_policy_t int

#ifndef __ASSEMBLER__
#include <stdarg.h>
#include <time.h>
#ifdef __cplusplus
extern "C" const char *getprogname();
#endif
#endif
