// All that libunwind uses of Android's C library, for building it with no NDK.

// This leaves out only its stepping through signal handlers, which no panic does.
#undef __linux__

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#define assert(condition) ((void)0)
#define PRIu8 "u"
#define PRIu64 __UINT64_FMTu__
#define PRIx64 __UINT64_FMTx__
#define PRIuPTR __UINTPTR_FMTu__
#define PRIxPTR __UINTPTR_FMTx__
#define PRIdPTR __INTPTR_FMTd__

#define ElfW(type) Elf_##type
#define PT_LOAD 1
#define PT_GNU_EH_FRAME 0x6474e550
#define PT_ARM_EXIDX 0x70000001
typedef uint16_t Elf_Half;
typedef uintptr_t Elf_Addr;
typedef struct {
#ifdef __LP64__
    uint32_t p_type, p_flags;
    uint64_t p_offset, p_vaddr, p_paddr, p_filesz, p_memsz, p_align;
#else
    uint32_t p_type, p_offset, p_vaddr, p_paddr, p_filesz, p_memsz, p_flags, p_align;
#endif
} Elf_Phdr;
struct dl_phdr_info {
    Elf_Addr dlpi_addr;
    const char *dlpi_name;
    const Elf_Phdr *dlpi_phdr;
    Elf_Half dlpi_phnum;
};

// A 32-bit phone uses only the first 10.
typedef struct { int32_t opaque[14]; } pthread_rwlock_t;
#define PTHREAD_RWLOCK_INITIALIZER {{0}}
typedef struct File FILE;

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)
extern FILE *stderr;
__attribute__((noreturn)) void abort(void);
int dl_iterate_phdr(int (*)(struct dl_phdr_info *, size_t, void *), void *);
int fflush(FILE *);
int fprintf(FILE *, const char *, ...);
void free(void *);
void *malloc(size_t);
void *memcpy(void *, const void *, size_t);
void *memset(void *, int, size_t);
int pthread_rwlock_rdlock(pthread_rwlock_t *);
int pthread_rwlock_unlock(pthread_rwlock_t *);
int pthread_rwlock_wrlock(pthread_rwlock_t *);
#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
