/* A scene as shapes, painted the same way on any canvas: the map, then its sentences and legend. */
#ifndef COMMON_PICTURE_H
#define COMMON_PICTURE_H

#include "draw/frame.h"

/* Lays a picture out, which gives its width and height. close_picture follows. */
void open_picture(struct picture *picture, const struct scene *scene);
void paint_picture(struct picture *picture, struct canvas *canvas);
/* False if memory ran out at any time since it was opened. */
bool close_picture(struct picture *picture);

#endif
