/* The reader's messages end in a flag to give, which cannot be typed in a window. */
#ifndef MAZEBOUND_APP_PREVIEW_WORDING_H
#define MAZEBOUND_APP_PREVIEW_WORDING_H

#include "base/message.h"

/* What the reader is to call the file. */
#define WORDING_FILE_NAME "This file"

/* A sentence for each doubt in the message, as far as its first clause that names a flag. */
Message wording_without_flags(const char *message);

#endif
