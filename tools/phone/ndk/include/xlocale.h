// libc++ takes Android's locale functions from here.
extern "C++" {
#include <__locale_dir/locale_base_api/musl.h>
}
