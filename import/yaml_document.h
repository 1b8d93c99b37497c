/* A YAML file as libyaml's tree, within limits that keep a bad file quick to refuse. */
#ifndef IMPORT_YAML_DOCUMENT_H
#define IMPORT_YAML_DOCUMENT_H

#include "stream.h"

#ifdef HAVE_YAML
#include <yaml.h>

/* The file's first document. The caller deletes it after NM_OK. */
nm_status nmi_load_yaml(struct stream *stream, struct report *report, yaml_document_t *document);

static inline struct file_place place_of(yaml_mark_t mark) {
    return (struct file_place){(int64_t)mark.line + 1, (int64_t)mark.column + 1};
}
#endif

#endif
