#include "solver.h"

#include "output/output.h"

#include <stdlib.h>

nm_solver *new_solver(unsigned details) {
    nm_solver *solver;
    must(nm_solver_new(&solver));
    must(nm_solver_want(solver, details));
    const char *backend = getenv("NIGHTMARE_BACKEND");
    if (backend && *backend && nm_solver_set_backend(solver, backend) != NM_OK) {
        nm_solver_free(solver);
        exit(complain("NIGHTMARE_BACKEND: '%s' does not run here; 'portable' does", backend));
    }
    return solver;
}
