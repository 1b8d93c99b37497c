#ifndef CLI_SOLVER_H
#define CLI_SOLVER_H

#include "nightmare.h"

/* A solver that wants these details, on the backend that NIGHTMARE_BACKEND names. */
nm_solver *new_solver(unsigned details);

#endif
