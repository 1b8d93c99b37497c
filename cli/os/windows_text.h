/* Between the program's UTF-8 and Windows' UTF-16. The caller frees the results. */
#ifndef CLI_WINDOWS_TEXT_H
#define CLI_WINDOWS_TEXT_H

#include <wchar.h>

wchar_t *widen(const char *string);
char *narrow(const wchar_t *string);

#endif
