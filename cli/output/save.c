#include "output/save.h"

#include "os/os.h"
#include "output/output.h"

#include <errno.h>
#include <string.h>

static void remove_keeping_errno(const char *path) {
    int cause = errno;
    os_remove(path);
    errno = cause;
}

static bool write_new(const char *path, const struct text *contents) {
    int file = os_create_new(path);
    if (file < 0) return false;
    bool written = os_write(file, contents->bytes, contents->length);
    int cause = errno;
    if (os_close(file) && written) return true;
    if (!written) errno = cause;
    remove_keeping_errno(path);
    return false;
}

static bool report(bool saved, const char *path) {
    if (!saved) complain("cannot write %s: %s", path, strerror(errno));
    return saved;
}

bool save_new(const char *path, const struct text *contents) {
    os_hold_interrupts();
    bool saved = report(write_new(path, contents), path);
    os_allow_interrupts();
    return saved;
}

static bool write_and_replace(const char *temporary, const char *path,
                              const struct text *contents) {
    if (!write_new(temporary, contents)) return false;
    if (os_replace(temporary, path)) return true;
    remove_keeping_errno(temporary);
    return false;
}

bool save_over(const char *path, const struct text *contents) {
    struct text target = {0}, temporary = {0};
    bool saved = report(os_find_replaceable(path, &target), path);
    if (saved) {
        /* Not named after the target, whose name may already be as long as a name can be. */
        text_format(&temporary, "%.*s.nightmare-%06x.tmp", (int)folder_length(target.bytes),
                    target.bytes, (unsigned)os_fresh_seed() & 0xFFFFFF);
        os_hold_interrupts();
        saved = report(write_and_replace(temporary.bytes, target.bytes, contents), path);
        os_allow_interrupts();
    }
    text_free(&target);
    text_free(&temporary);
    return saved;
}

bool make_folders(const char *path) {
    struct text prefix = {0};
    for (const char *at = path; *at; at++) {
        if (at > path && os_is_separator(*at)) os_make_folder(prefix.bytes);
        text_add_bytes(&prefix, at, 1);
    }
    text_free(&prefix);
    if (os_is_folder(path) || os_make_folder(path)) return true;
    complain("cannot make the folder %s: %s", path, strerror(errno));
    return false;
}
