#include "fips202.h"
#include "sha2.h"
#include "text.h"

typedef void Hash(uint8_t *digest, const uint8_t *message, size_t size);

/* Long messages and short ones. Each digest is written into the text, so all of them count. */
static void hash_text(const char *name, Hash *hash, uint8_t *text, size_t size, int rounds) {
    uint8_t digest[64] = {0};
    for (int round = 0; round < rounds; round++) {
        hash(digest, text, size);
        for (size_t length = 0; length < 300; length += 3) {
            memcpy(text, digest, 32);
            hash(digest, text, 32 + length);
        }
    }
    printf("%s %llx\n", name, checksum(digest, sizeof digest));
}

int main(int argc, char **argv) {
    size_t size = 100000;
    uint8_t *text = make_text(size);
    int rounds = 10 * work_scale(argc, argv);
    hash_text("SHA-256", sha256, text, size, rounds);
    hash_text("SHA-512", sha512, text, size, rounds);
    hash_text("SHA3-256", sha3_256, text, size, rounds);
    return 0;
}
