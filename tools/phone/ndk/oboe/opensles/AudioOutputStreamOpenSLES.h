#include "AudioStreamOpenSLES.h"

namespace oboe {
using AudioOutputStreamOpenSLES = UnopenableStream;
}
