/* All progress as one file, to carry it to another computer or browser. docs/file-formats.md has the format.
 * Both ways are a struct and a step. Each begins as its first members and zeroes. */
#ifndef MAZEBOUND_STORE_LUGGAGE_H
#define MAZEBOUND_STORE_LUGGAGE_H

#include "engine/board.h"
#include "store/data_folder.h"
#include "system/files.h"

enum { LUGGAGE_MOST_FILES = 100000, LUGGAGE_MOST_MIB = 256, LUGGAGE_NAME_CAPACITY = 272 };

/* A file of the data folder. */
typedef struct {
    char name[LUGGAGE_NAME_CAPACITY];
    int32_t start; /* these three only while unpacking: its place among the bytes, and their sum */
    int32_t size;
    uint64_t sum;
} Parcel;

typedef struct {
    Parcel *items;
    int32_t count;
    int32_t capacity;
} Parcels;

typedef struct {
    DataFolder folder;
    Path path;

    SafeFile out;
    Parcels parcels;
    int32_t next;
    int32_t packed; /* files, and their bytes */
    int32_t bytes;
    FILE *in; /* the file that is being packed, and its sum so far */
    uint64_t sum;
} Packer;

Work luggage_pack_step(Packer *packer, int32_t *permille, Failure *failure);
void luggage_pack_free(Packer *packer);

/* Whether a file's first bytes are those of such a file. */
bool luggage_is_one(const char *bytes, size_t size);

/* Nothing is written until the whole file has proved sound, and no file of the folder is ever replaced. */
typedef struct {
    DataFolder folder;
    InputFile source; /* its stream is taken over, and may be NULL */

    TextLines lines;
    int32_t line_number;
    bool in_parcel;
    bool is_read;
    Parcels parcels;
    char *bytes;
    int32_t size;
    int32_t capacity;
    int32_t next;
    int32_t added;          /* files that the folder lacked */
    const Parcel *settings; /* which are left for the caller to merge; or NULL */
} Unpacker;

Work luggage_unpack_step(Unpacker *unpacker, int32_t *permille, Failure *failure);
void luggage_unpack_free(Unpacker *unpacker);

#endif
