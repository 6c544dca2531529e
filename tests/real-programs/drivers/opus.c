#include "opus.h"
#include "text.h"

enum { RATE = 48000, FRAME = RATE / 50, STRINGS = 3 };

/* Three plucked strings: bursts of noise that go round delay lines and fade. */
static void play(float *sound, int channels) {
    static const int length[STRINGS] = {367, 291, 163};
    static float line[STRINGS][367];
    static int now;
    for (int i = 0; i < FRAME; i++, now++) {
        float note[STRINGS];
        for (int s = 0; s < STRINGS; s++) {
            float *here = &line[s][now % length[s]], next = line[s][(now + 1) % length[s]];
            int plucked = now % (9000 + 4000 * s) < length[s];
            note[s] = *here = plucked ? next_random() % 2001 / 2500.0f - 0.4f : (*here + next) * 0.498f;
        }
        for (int channel = 0; channel < channels; channel++) *sound++ = note[channel] + note[2];
    }
}

static void round_trip(const char *name, int application, int channels, int bitrate, int frames) {
    OpusEncoder *encoder = opus_encoder_create(RATE, channels, application, NULL);
    OpusDecoder *decoder = opus_decoder_create(RATE, channels, NULL);
    opus_encoder_ctl(encoder, OPUS_SET_BITRATE(bitrate));
    unsigned long long bytes = 0, sum = 0;
    for (int frame = 0; frame < frames; frame++) {
        float sound[FRAME * 2];
        opus_int16 heard[FRAME * 2];
        unsigned char packet[1500];
        play(sound, channels);
        int size = opus_encode_float(encoder, sound, FRAME, packet, sizeof packet);
        if (size < 0 || opus_decode(decoder, packet, size, heard, FRAME, 0) != FRAME) exit(1);
        bytes += size;
        sum = sum * 33 + checksum(heard, FRAME * channels * sizeof *heard);
    }
    printf("%s: %llu bytes, checksum %llx\n", name, bytes, sum);
    opus_encoder_destroy(encoder);
    opus_decoder_destroy(decoder);
}

int main(int argc, char **argv) {
    round_trip("music", OPUS_APPLICATION_AUDIO, 2, 96000, 30 * work_scale(argc, argv));
    round_trip("speech", OPUS_APPLICATION_VOIP, 1, 12000, 15 * work_scale(argc, argv));
    return 0;
}
