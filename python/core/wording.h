/* The library's phrases in Python's terms, where an option is a keyword. */
#ifndef PYTHON_WORDING_H
#define PYTHON_WORDING_H

#include "core.h"
#include "user_options.h"

static inline PyObject *text_of_phrase(const nm_phrase *phrase) {
    static const struct wording keywords[] = {
        {"option", "{1}"}, {"option_number", "{0}={1}"}, {"option_word", "{0}='{1}'"}, {0}};
    char text[PHRASE_SIZE];
    return PyUnicode_FromString(write_phrase(text, sizeof text, phrase, keywords));
}

/* Sets a ValueError, and returns NULL. */
static inline PyObject *fail_with_phrase(nm_phrase phrase) {
    PyObject *text = text_of_phrase(&phrase);
    if (text) PyErr_SetObject(PyExc_ValueError, text);
    Py_XDECREF(text);
    return NULL;
}

#endif
