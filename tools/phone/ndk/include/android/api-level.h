// bionic.h has the levels.
