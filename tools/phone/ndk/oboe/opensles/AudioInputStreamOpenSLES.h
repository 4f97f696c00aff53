#include "AudioStreamOpenSLES.h"

namespace oboe {
using AudioInputStreamOpenSLES = UnopenableStream;
}
