// In place of Oboe's OpenSL ES streams, which it uses from API 27 only if there is no AAudio.
#pragma once
#include "oboe/Oboe.h"

namespace oboe {

class UnopenableStream : public AudioStream {
public:
    using AudioStream::AudioStream;

    AudioApi getAudioApi() const override { return AudioApi::OpenSLES; }
    StreamState getState() override { return StreamState::Closed; }
    bool isXRunCountSupported() const override { return false; }
    Result open() override { return refusal; }
    Result requestFlush() override { return refusal; }
    Result requestPause() override { return refusal; }
    Result requestStart() override { return refusal; }
    Result requestStop() override { return refusal; }
    Result waitForStateChange(StreamState, StreamState *, int64_t) override { return refusal; }
    void updateFramesRead() override {}
    void updateFramesWritten() override {}

private:
    static constexpr Result refusal = Result::ErrorUnavailable;
};

}
