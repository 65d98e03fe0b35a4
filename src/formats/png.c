/* A PNG is a signature and a series of chunks, each with its length, its name, its bytes and a CRC-32. The
 * IDAT chunks together hold the rows as one zlib stream, which ends in an Adler-32 sum. That stream may be
 * made of "stored" blocks, which hold their bytes as they are: here, one block in one chunk for each row. */
#include "formats/png.h"

#include <stdbool.h>

enum { BYTE_BITS = 8, BYTE_VALUES = 256, PIXEL_BYTES = 3, ADLER_MODULUS = 65521 };

static const uint32_t CRC_POLYNOMIAL = 0xEDB88320;

typedef struct {
    FILE *out;
    uint32_t crc_of_byte[BYTE_VALUES];
    uint32_t crc;         /* of the chunk so far */
    uint32_t sum;         /* Adler's two: of the rows' bytes, */
    uint32_t sum_of_sums; /* and of each value that the first has had */
} Png;

static void tabulate_crc(Png *png)
{
    for (uint32_t byte = 0; byte < BYTE_VALUES; byte++) {
        uint32_t crc = byte;
        for (int32_t bit = 0; bit < BYTE_BITS; bit++) {
            crc = (crc >> 1) ^ (crc % 2 == 1 ? CRC_POLYNOMIAL : 0);
        }
        png->crc_of_byte[byte] = crc;
    }
}

static void put_byte(Png *png, uint8_t byte)
{
    png->crc = png->crc_of_byte[(uint8_t)(png->crc ^ byte)] ^ (png->crc >> BYTE_BITS);
    putc(byte, png->out);
}

static void put_bytes(Png *png, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        put_byte(png, bytes[i]);
    }
}

static void put_number(Png *png, uint32_t number)
{
    for (int32_t place = (int32_t)sizeof number - 1; place >= 0; place--) {
        put_byte(png, (uint8_t)(number >> (place * BYTE_BITS)));
    }
}

static void begin_chunk(Png *png, const char name[4], size_t size)
{
    put_number(png, (uint32_t)size);
    png->crc = UINT32_MAX;
    put_bytes(png, (const uint8_t *)name, 4);
}

static void end_chunk(Png *png)
{
    put_number(png, ~png->crc);
}

static void put_row_byte(Png *png, uint8_t byte)
{
    png->sum = (png->sum + byte) % ADLER_MODULUS;
    png->sum_of_sums = (png->sum_of_sums + png->sum) % ADLER_MODULUS;
    put_byte(png, byte);
}

static void put_row(Png *png, const uint32_t *pixels, int32_t width, bool is_last)
{
    enum { NO_FILTER = 0 };
    const uint32_t size = 1 + PIXEL_BYTES * (uint32_t)width;
    const uint8_t block[] = {is_last, (uint8_t)size, (uint8_t)(size >> BYTE_BITS), (uint8_t)~size,
                             (uint8_t)(~size >> BYTE_BITS)};
    begin_chunk(png, "IDAT", sizeof block + size);
    put_bytes(png, block, sizeof block);
    put_row_byte(png, NO_FILTER);
    for (int32_t x = 0; x < width; x++) {
        for (int32_t place = PIXEL_BYTES - 1; place >= 0; place--) {
            put_row_byte(png, (uint8_t)(pixels[x] >> (place * BYTE_BITS)));
        }
    }
    end_chunk(png);
}

void png_write(FILE *out, const uint32_t *pixels, int32_t width, int32_t height)
{
    static const uint8_t EIGHT_BIT_RGB[] = {8, 2, 0, 0, 0};
    static const uint8_t ZLIB_HEADER[] = {0x78, 0x01};
    Png png = {.out = out, .sum = 1};
    tabulate_crc(&png);
    fputs("\x89PNG\r\n\x1A\n", out);

    begin_chunk(&png, "IHDR", sizeof width + sizeof height + sizeof EIGHT_BIT_RGB);
    put_number(&png, (uint32_t)width);
    put_number(&png, (uint32_t)height);
    put_bytes(&png, EIGHT_BIT_RGB, sizeof EIGHT_BIT_RGB);
    end_chunk(&png);

    begin_chunk(&png, "IDAT", sizeof ZLIB_HEADER);
    put_bytes(&png, ZLIB_HEADER, sizeof ZLIB_HEADER);
    end_chunk(&png);
    for (int32_t y = 0; y < height; y++) {
        put_row(&png, &pixels[y * width], width, y == height - 1);
    }
    begin_chunk(&png, "IDAT", sizeof png.sum);
    put_number(&png, png.sum_of_sums << (2 * BYTE_BITS) | png.sum);
    end_chunk(&png);

    begin_chunk(&png, "IEND", 0);
    end_chunk(&png);
}
