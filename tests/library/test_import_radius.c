/* The radius and snapping, against slow and obvious versions. */
#include "import_checks.h"

enum { SIDE = 40, FAR = 1 << 30 };

struct plan {
    int width, height;
    uint8_t cells[SIDE * SIDE], kinds[SIDE * SIDE];
};

static bool was_open(const struct plan *plan, int x, int y) {
    return x >= 0 && y >= 0 && x < plan->width && y < plan->height &&
           plan->cells[y * plan->width + x] == NM_FLOOR;
}

static nm_map *import_maze(nm_maze *maze, const uint8_t *kinds, const nm_frame *frame,
                           const char *const *settings) {
    nm_importer *importer;
    nm_map *map;
    assert_int_equal(nm_importer_new(&importer), NM_OK);
    for (; *settings; settings += 2)
        assert_int_equal(nm_importer_set(importer, settings[0], settings[1]), NM_OK);
    assert_int_equal(nm_import_maze(importer, maze, kinds, frame, &map), NM_OK);
    nm_importer_free(importer);
    return map;
}

static nm_map *random_map(struct plan *plan, const char *const *settings) {
    plan->width = 1 + below(SIDE);
    plan->height = 1 + below(SIDE);
    int walls = below(1 << below(9));
    for (int i = 0; i < plan->width * plan->height; i++) plan->cells[i] = below(1000) >= walls;
    nm_maze *maze;
    assert_int_equal(nm_maze_new(plan->width, plan->height, plan->cells, &maze), NM_OK);
    nm_map *map = import_maze(maze, NULL, NULL, settings);
    nm_map_kinds(map, plan->kinds);
    return map;
}

static nm_kind slow_kind(const struct plan *plan, int x, int y, int tenths) {
    if (!was_open(plan, x, y)) return NM_KIND_WALL;
    for (int down = -tenths / 10; down <= tenths / 10; down++)
        for (int across = -tenths / 10; across <= tenths / 10; across++)
            if (100 * (across * across + down * down) <= tenths * tenths &&
                !was_open(plan, x + across, y + down))
                return NM_KIND_MARGIN;
    return NM_KIND_OPEN;
}

TEST(the_margin_is_every_cell_within_the_radius) {
    seed_samples(1);
    for (int round = 0; round < 1500; round++) {
        int tenths = below(2) ? below(60) : 10 * below(22);
        char radius[16];
        snprintf(radius, sizeof radius, "%de-1", tenths);
        struct plan plan;
        nm_map *map = random_map(&plan, SETTINGS("radius", radius));
        for (int i = 0; i < plan.width * plan.height; i++)
            assert_int_equal(plan.kinds[i],
                             slow_kind(&plan, i % plan.width, i / plan.width, tenths));
        nm_map_free(map);
    }
}

TEST(every_digit_of_the_radius_counts) {
    struct bytes maze = BYTES("#.....\n......\n...SE.\n......\n......\n");
    assert_loads(load(maze, SETTINGS("radius", "1.41421356237309504880")),
                 "#+++++/+....+/+..SE+/+....+/++++++", NULL);
    assert_loads(load(maze, SETTINGS("radius", "1.41421356237309504881")),
                 "#+++++/++...+/+..SE+/+....+/++++++", NULL);
}

/* Relaxes every move until nothing changes. A straight move is 2, and a diagonal one 3. */
static void slow_walks(const struct plan *plan, int from, bool diagonals, int *walks) {
    int width = plan->width, area = width * plan->height;
    for (int i = 0; i < area; i++) walks[i] = i == from ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < area; i++)
            for (int move = 0; walks[i] < FAR && move < 9; move++) {
                int x = i % width, y = i / width, to_x = x + move % 3 - 1, to_y = y + move / 3 - 1;
                int length = to_x != x && to_y != y ? 3 : 2;
                if (!was_open(plan, to_x, to_y) || !was_open(plan, x, to_y) ||
                    !was_open(plan, to_x, y) || (length == 3 && !diagonals) ||
                    walks[to_y * width + to_x] <= walks[i] + length)
                    continue;
                walks[to_y * width + to_x] = walks[i] + length;
                changed = true;
            }
    }
}

/* The cell to snap to, or -1. */
static int slow_snap(const struct plan *plan, int from, bool diagonals, int quarters) {
    int walks[SIDE * SIDE] = {0}, best = -1;
    slow_walks(plan, from, diagonals, walks);
    int64_t least = INT64_MAX;
    for (int i = 0; i < plan->width * plan->height; i++) {
        int across = i % plan->width - from % plan->width;
        int down = i / plan->width - from / plan->width;
        int64_t rank = (int64_t)walks[i] * FAR + across * across + down * down;
        if (plan->kinds[i] != NM_KIND_OPEN || walks[i] > quarters / 2 || rank >= least) continue;
        least = rank;
        best = i;
    }
    return best;
}

TEST(a_snap_takes_the_shortest_walk_on_the_map_as_it_was) {
    seed_samples(2);
    int seen[NM_NOT_A_POINT + 1] = {0};
    for (int round = 0; round < 2000; round++) {
        bool diagonals = below(2);
        int quarters = below(4 << below(7));
        char radius[16], snap[16], note[NM_NOTE_SIZE];
        snprintf(radius, sizeof radius, "%d.5", below(6));
        snprintf(snap, sizeof snap, "%de-2", 25 * quarters);
        struct plan plan;
        nm_map *map = random_map(&plan, SETTINGS("radius", radius, "snap", snap, "diagonal",
                                                 diagonals ? "1.5" : "none"));
        int from = below(plan.width * plan.height), to = from;
        nm_placement expected = plan.kinds[from] == NM_KIND_OPEN ? NM_PLACED : NM_ON_WALL, found;
        if (plan.kinds[from] == NM_KIND_MARGIN) {
            int best = slow_snap(&plan, from, diagonals, quarters);
            expected = best < 0 ? NM_IN_MARGIN : NM_PLACED_NEARBY;
            to = best < 0 ? from : best;
        }
        nm_point cell = {from % plan.width, from / plan.width};
        assert_int_equal(nm_map_place_cell(map, &cell, &found, below(2) ? note : NULL), NM_OK);
        assert_int_equal(found, expected);
        assert_int_equal(cell.y * plan.width + cell.x, to);
        seen[found]++;
        nm_map_free(map);
    }
    assert_true(seen[NM_PLACED_NEARBY] > 200 && seen[NM_IN_MARGIN] > 200 && seen[NM_ON_WALL] > 10);
}

TEST(a_files_own_marks_are_snapped_or_refused) {
    struct bytes maze = BYTES("...R....\nS......E\n........\n");
    assert_loads(load(maze, SETTINGS("radius", "1", "snap", "1")), "++++++++/+S.R..E+/++++++++",
                 "1:1: the start at 0,1 is closed by the radius, and was snapped to 1,1");
    assert_refused(load(maze, SETTINGS("radius", "1")), NM_ERROR_INPUT,
                   "the reset at 3,0 is closed by the radius; --snap 1 would move it to 3,1");
    assert_refused(load(BYTES("S#.....\n.#...E.\n.#.....\n"), SETTINGS("radius", "1", "snap", "9")),
                   NM_ERROR_INPUT, "the start at 0,0 is closed by the radius, as is every cell");
    assert_loads(load(BYTES("RRRRRR\nR.SE.R\nRRRRRR\n"), SETTINGS("radius", "1", "snap", "2")),
                 "++++++/+RRRR+/++++++", "14 marks were snapped in all");
}

TEST(points_in_cells_are_whole_numbers) {
    nm_map *map = load(BYTES("S.#\n..E\n"), NULL).map;
    nm_point cell;
    nm_placement placement;
    char note[NM_NOTE_SIZE];
    assert_int_equal(nm_map_place(map, "2", "1.0", &cell, &placement, note), NM_OK);
    assert_true(placement == NM_PLACED && cell.x == 2 && cell.y == 1);
    assert_int_equal(nm_map_locate(map, "0.5", "1", &cell, note), NM_NOT_A_POINT);
    assert_int_equal(nm_map_locate(map, "-1", "1", &cell, note), NM_OFF_MAP);
    assert_string_equal(note, "-1,1 is outside the maze (3 wide, 2 high)");
    cell = (nm_point){INT32_MIN, INT32_MAX};
    assert_int_equal(nm_map_place_cell(map, &cell, &placement, note), NM_OK);
    assert_int_equal(placement, NM_OFF_MAP);
    nm_map_free(map);
}

TEST(an_edited_map_can_be_saved_and_restored) {
    nm_map *map =
        load(BYTES("......\n.S.~E.\n......\n"), SETTINGS("radius", "1", "legend", "~=3")).map;
    nm_maze_set(nm_map_maze(map), (nm_point){2, 1}, NM_WALL);
    nm_maze_set(nm_map_maze(map), (nm_point){0, 0}, NM_RESET);
    uint8_t kinds[18];
    nm_map_kinds(map, kinds);
    nm_maze *copy;
    assert_int_equal(nm_maze_copy(nm_map_maze(map), &copy), NM_OK);
    nm_map_free(map);

    map = import_maze(copy, kinds, &(nm_frame){NM_NANOMETRES / 2, 0, 0, 0}, SETTINGS("snap", ".5"));
    assert_string_equal(drawing_of(map), "R+++++/+S#3E+/++++++");
    nm_point cell;
    nm_placement placement;
    assert_int_equal(nm_map_place(map, "1.5", "0", &cell, &placement, NULL), NM_OK);
    assert_true(placement == NM_PLACED_NEARBY && cell.x == 3 && cell.y == 1);
    nm_map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_margin_is_every_cell_within_the_radius),
        cmocka_unit_test(every_digit_of_the_radius_counts),
        cmocka_unit_test(a_snap_takes_the_shortest_walk_on_the_map_as_it_was),
        cmocka_unit_test(a_files_own_marks_are_snapped_or_refused),
        cmocka_unit_test(points_in_cells_are_whole_numbers),
        cmocka_unit_test(an_edited_map_can_be_saved_and_restored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
