/* Prints the answer to each maze on stdin, at the full speed of the library.
 *   cc batch_judge.c $(pkg-config --cflags --libs nightmare) */
#include <nightmare.h>

int main(void) {
    nm_reader *reader = NULL;
    nm_solver *solver = NULL;
    nm_status status = nm_reader_from_file(stdin, &reader);
    if (status == NM_OK) status = nm_solver_new(&solver);
    while (status == NM_OK) {
        int64_t minutes[1024];
        size_t count;
        status = nm_solve_batch(solver, reader, NULL, minutes, 1024, &count);
        for (size_t i = 0; i < count; i++) printf("%lld\n", (long long)minutes[i]);
    }

    const nm_message *error = reader ? nm_reader_error(reader) : NULL;
    if (error)
        fprintf(stderr, "line %lld: %s\n", (long long)error->line, error->text);
    else if (status != NM_END)
        fprintf(stderr, "%s\n", nm_status_text(status));
    nm_solver_free(solver);
    nm_reader_free(reader);
    return status == NM_END ? 0 : 2;
}
