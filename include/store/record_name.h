/* A record's figures as the name of a file, so that games are listed without being played through, and a win
 * can be noted even on a full disk. Names are in digits and small letters, which every disk takes. */
#ifndef MAZEBOUND_STORE_RECORD_NAME_H
#define MAZEBOUND_STORE_RECORD_NAME_H
#include "store/record.h"

typedef struct {
    char text[RECORD_NAME_CAPACITY];
} RecordName;

/* A record that was read from a name of the first release keeps that name. */
RecordName record_name(const Record *record);

/* Reads the name at the start of the text, and returns what follows it; NULL if there is none. */
const char *record_read_name(Record *record, const char *text);

#endif
