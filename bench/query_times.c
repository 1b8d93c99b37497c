/* Prints the seconds to build an index, its bytes, and the seconds a query takes on one thread,
 * without and with its route. workload.h gives the arguments. */
#include "workload.h"

int main(int argc, char **argv) {
    static struct workload work;
    load_workload(&work, argc, argv);
    nm_index *index;
    double build = time_build(&work, &index);
    int64_t total, total_with_routes;
    double minutes = time_queries(&work, index, &total);
    nm_solver_want(work.solver, NM_WANT_ROUTE);
    double routes = time_queries(&work, index, &total_with_routes);
    require(total == total_with_routes);
    printf("%g %zu %g %g\n", build, nm_index_bytes(index), minutes, routes);
    return 0;
}
