// As LD_AUDIT, this has the loader find no library whose path holds the text in HIDDEN.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

unsigned la_version(unsigned version) { return version; }

char *la_objsearch(const char *name, uintptr_t *cookie, unsigned flag) {
    return strstr(name, getenv("HIDDEN")) ? NULL : (char *)name;
}
