#include "image.h"

#include "decode.h"

#include <string.h>

enum image_type nmi_image_type(struct stream *stream) {
    if (nmi_starts_with(stream, "\x89PNG")) return IMAGE_PNG;
    if (nmi_starts_with(stream, "\xFF\xD8\xFF")) return IMAGE_OTHER; /* JPEG */
    size_t at = nmi_bom_length(stream);
    if (nmi_peek(stream, at) != 'P') return NOT_AN_IMAGE;
    int number = nmi_peek(stream, at + 1);
    if (number < '2' || number > '6' || number == '3') return NOT_AN_IMAGE;
    int after = nmi_peek(stream, at + 2);
    if (after <= 0 || !strchr(" \t\r\n\v\f#", after)) return NOT_AN_IMAGE;
    return number == '2' || number == '5' ? IMAGE_PGM : IMAGE_OTHER;
}

static nm_status decode(struct stream *stream, struct report *report, struct image *image) {
    enum image_type type = nmi_image_type(stream);
    if (type == IMAGE_PGM) return nmi_read_pgm(stream, report, image);
    if (image->samples == AS_COSTS)
        return FAIL(
            report, NM_ERROR_INPUT,
            WORDS("costs_image",
                  "expected costs as whole numbers or an 8-bit PGM, found another type of image"));
    if (type == IMAGE_PNG) return nmi_read_png(stream, report, image);
    return FAIL(
        report, NM_ERROR_INPUT,
        EXPECTED(WORDS("image", "a PGM (P2 or P5) or PNG image"),
                 nmi_peek(stream, 0) == EOF
                     ? WORDS("empty_file", "an empty file")
                     : WORDS("other_file", "another type of file; save it as one of those")));
}

nm_status nmi_read_image(struct stream *stream, enum samples samples, struct report *report,
                         struct image *image) {
    *image = (struct image){.samples = samples};
    return nmi_check_stream(stream, report, decode(stream, report, image));
}

void nmi_image_free(struct image *image) {
    free(image->greys);
    free(image->transparent);
    *image = (struct image){0};
}
