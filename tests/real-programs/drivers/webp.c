#include "src/webp/decode.h"
#include "src/webp/encode.h"
#include "text.h"

/* With no way to ask what the processor has, the library keeps to its plain C. */
int (*VP8GetCPUInfo)(int), (*SharpYuvGetCPUInfo)(int);

enum { WIDTH = 128, HEIGHT = 96 };

/* Gradients, rings, sharp tiles and a little noise. */
static void paint(uint8_t *pixel, int frame) {
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            int ring = ((x - 60) * (x - 60) + (y - frame) * (y - frame)) / 24 % 256;
            *pixel++ = (uint8_t)(x + next_random() % 8);
            *pixel++ = (uint8_t)abs(ring - 128);
            *pixel++ = (uint8_t)((x / 23 + y / 17 + frame) % 3 * 50 + y);
        }
}

/* Decodes the file, and gives a checksum of its pixels. */
static unsigned long long look_at(uint8_t *file, size_t size) {
    static uint8_t pixels[WIDTH * HEIGHT * 3];
    for (int round = 0; round < 4; round++)
        if (!WebPDecodeRGBInto(file, size, pixels, sizeof pixels, WIDTH * 3)) exit(1);
    WebPFree(file);
    return checksum(pixels, sizeof pixels);
}

int main(int argc, char **argv) {
    static uint8_t pixels[WIDTH * HEIGHT * 3];
    for (int frame = 0; frame < work_scale(argc, argv); frame++) {
        uint8_t *file;
        paint(pixels, frame);
        for (int quality = 50; quality <= 90; quality += 40) {
            size_t size = WebPEncodeRGB(pixels, WIDTH, HEIGHT, WIDTH * 3, quality, &file);
            printf("quality %d: %zu bytes, checksum %llx\n", quality, size, look_at(file, size));
        }
        size_t size = WebPEncodeLosslessRGB(pixels, WIDTH, HEIGHT, WIDTH * 3, &file);
        printf("lossless: %zu bytes\n", size);
        if (look_at(file, size) != checksum(pixels, sizeof pixels)) return 2;
    }
    return 0;
}
