// What the NDK's start-up object and compiler runtime have, and Rust's runtime lacks.
#include <malloc.h>
#include <pthread.h>
#include <stdint.h>
#include <string.h>

void *__dso_handle = &__dso_handle;

// Before Android 10 a thread-local variable is found by a call, with this from the compiler.
struct variable {
    size_t size, alignment;
    uintptr_t key_plus_one;
    const void *first_value;
};

void *__emutls_get_address(struct variable *variable) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_key_t key;
    pthread_mutex_lock(&lock);
    if (!variable->key_plus_one && !pthread_key_create(&key, free)) variable->key_plus_one = key + 1;
    key = variable->key_plus_one - 1;
    pthread_mutex_unlock(&lock);

    void *own = pthread_getspecific(key);
    if (own) return own;
    own = memset(memalign(variable->alignment, variable->size), 0, variable->size);
    pthread_setspecific(key, own);
    return variable->first_value ? memcpy(own, variable->first_value, variable->size) : own;
}
