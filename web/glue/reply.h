/* A function that the page calls replies with one object, which it builds through these calls into
 * script/library/wasm.ts. The script copies what it is given at once. */
#ifndef WEB_REPLY_H
#define WEB_REPLY_H

#include "nightmare.h"
#include "text/text.h"

#define FOR_SCRIPT __attribute__((visibility("default")))
#define IN_SCRIPT(name) __attribute__((import_module("reply"), import_name(name)))

IN_SCRIPT("number") void reply_number(const char *key, double value);
IN_SCRIPT("flag") void reply_flag(const char *key, bool value);
IN_SCRIPT("text") void reply_string(const char *key, const char *value);
IN_SCRIPT("bytes") void reply_bytes(const char *key, const void *bytes, size_t size);
/* Until reply_end, fields go in an object under that key, or in a new item of that list. */
IN_SCRIPT("object") void reply_object(const char *key);
IN_SCRIPT("item") void reply_item(const char *list);
IN_SCRIPT("end") void reply_end(void);
IN_SCRIPT("failure") void reply_failure(bool of_memory, const char *text);

static inline void reply_phrase_fields(const nm_phrase *phrase) {
    if (phrase->code) reply_string("code", phrase->code);
    reply_string("text", phrase->text);
    for (size_t i = 0; i < phrase->count; i++) {
        reply_item("arguments");
        reply_phrase_fields(&phrase->arguments[i]);
        reply_end();
    }
}

static inline void reply_phrase(const char *key, const nm_phrase *phrase) {
    reply_object(key);
    reply_phrase_fields(phrase);
    reply_end();
}

/* After an error, the script's call throws. */
static inline bool succeeded(nm_status status) {
    if (status >= NM_OK) return true;
    reply_failure(status == NM_ERROR_MEMORY, nm_status_text(status));
    return false;
}

/* Frees the text. */
static inline void reply_text(const char *key, struct text *text) {
    if (succeeded(text->failed ? NM_ERROR_MEMORY : NM_OK)) reply_string(key, text_string(text));
    text_free(text);
    *text = (struct text){0};
}

#endif
