/* Each builds a program whose source has been read, and sets its command. */
#ifndef CLI_LANGUAGES_H
#define CLI_LANGUAGES_H

#include "stress/program.h"

enum verdict build_c(struct program *program);
enum verdict build_cpp(struct program *program);
enum verdict build_java(struct program *program);
enum verdict build_pascal(struct program *program);
enum verdict build_python(struct program *program);

#endif
