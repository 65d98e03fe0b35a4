#ifdef _WIN32
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#else
#include <iconv.h>
#include <stdint.h>
#endif

#include "system/files.h"

#ifdef _WIN32

bool system_utf16_to_utf8(bool big_endian, const char *bytes, size_t *size, char *out)
{
    const int units = (int)(*size / 2);
    wchar_t *wide = malloc(*size + 1);
    if (wide == NULL) {
        *size = 0;
        return false;
    }
    memcpy(wide, bytes, *size);
    for (int i = 0; big_endian && i < units; i++) {
        wide[i] = _byteswap_ushort(wide[i]);
    }
    const int made =
        WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, units, out, 3 * units, NULL, NULL);
    const bool whole = *size % 2 == 0 && (made > 0 || units == 0);
    free(wide);
    *size = (size_t)made;
    errno = EILSEQ;
    return whole;
}

#else

bool system_utf16_to_utf8(bool big_endian, const char *bytes, size_t *size, char *out)
{
    iconv_t converter = iconv_open("UTF-8", big_endian ? "UTF-16BE" : "UTF-16LE");
    if ((intptr_t)converter == -1) {
        *size = 0;
        return false;
    }
    char *from = (char *)bytes; /* iconv only reads them */
    char *to = out;
    size_t room = *size + *size / 2;
    const bool whole = iconv(converter, &from, size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    *size = (size_t)(to - out);
    return whole;
}

#endif
