/* PGM and PNG files as greys. */
#ifndef IMPORT_IMAGE_H
#define IMPORT_IMAGE_H

#include "stream.h"

enum { GREYS = 256 };

/* Greys are scaled so that the file's white is 255. Costs are a PGM's samples as they are stored.
 */
enum samples { AS_GREYS, AS_COSTS };

struct image {
    int32_t width, height;
    uint8_t *greys;       /* row by row from the top */
    uint8_t *transparent; /* 1 where a pixel is at all so; NULL if the file cannot say */
    enum samples samples;
};

enum image_type { NOT_AN_IMAGE, IMAGE_PGM, IMAGE_PNG, IMAGE_OTHER };

/* By the first bytes, which stay in the stream. */
enum image_type nmi_image_type(struct stream *stream);
/* nmi_image_free follows, whatever the result. */
nm_status nmi_read_image(struct stream *stream, enum samples samples, struct report *report,
                         struct image *image);
void nmi_image_free(struct image *image);

static inline size_t image_area(const struct image *image) {
    return (size_t)image->width * (size_t)image->height;
}

#endif
