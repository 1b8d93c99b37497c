import random
from collections import deque

from pictures import FLOOR, ONE_WAY, RESET, SERVED, WALL, PictureCase

CORRIDOR = "R......#.\n"


def counted(rows, timer):
    """With four moves of one minute, the way back to the nearest reset is as long as the way out."""
    cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "#"}
    distance = {at: 0 for at, cell in cells.items() if cell == "R"}
    queue = deque(distance)
    while queue:
        x, y = at = queue.popleft()
        for beside in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if beside in cells and beside not in distance:
                distance[beside] = distance[at] + 1
                queue.append(beside)
    served, reached = (sum(trips * each < timer for each in distance.values()) for trips in (2, 1))
    return {"served": served, "one_way": reached - served, "out_of_reach": len(cells) - reached}


class Cover(PictureCase):
    def test_the_terminal_view(self):
        self.assertEqual(self.nightmare("cover", stdin=CORRIDOR).stdout, """\
Case 1: With 1 reset and a timer of 6: of 8 open cells, 3 (37.5%) are served, 3 (37.5%) are one way \
and 2 (25%) are out of reach.

#################################
### R  o  o  !  !  !  . ### . ###
#################################
R reset  o served  ! one way  . out of reach  # wall
""")

    def test_counts_match_distances_to_the_nearest_reset(self):
        rng = random.Random(13)
        mazes = [["".join(rng.choices("#.R", (6, 20, 1), k=12)) for _ in range(9)] for _ in range(40)]
        for timer in 2, 5, 8:
            found = self.objects("cover", "--json", "--timer", timer, stdin="\n\n".join(map("\n".join, mazes)))
            self.assertEqual(found, [{"case": i + 1, **counted(rows, timer)} for i, rows in enumerate(mazes)])

    def test_a_reserve_shortens_both_ways(self):
        self.assertIn("keeping a reserve of 2: of 8 open cells, 2 (25%) are served, 2 (25%) are one way",
                      self.sentence("cover", "--reserve", 2, stdin=CORRIDOR))

    def test_a_wide_map_is_scaled_down_to_the_terminal(self):
        shown = self.nightmare("cover", "--timer", 100, stdin="R" + "." * 199, env={"COLUMNS": "20"}).stdout
        self.assertIn("\nRoooo!!!!!..........\n", shown)
        self.assertIn("A character is 10 by 20 cells", shown)

    def test_the_picture_tells_the_classes_apart_by_texture_too(self):
        for pixels in self.pictures("cover", stdin=CORRIDOR):
            self.assertEqual([pixels.ground(x, 0) for x in range(1, 9)],
                             [SERVED] * 2 + [ONE_WAY] * 3 + [FLOOR, WALL, FLOOR])
            self.assertEqual([len(pixels.colours_of(x, 0)) > 1 for x in (1, 4, 6)], [False, True, False])
            self.assertEqual(pixels.at(0.5, 0.68), RESET)
        self.assertLessEqual({"reset", "one way: only there", "out of reach"}, set(self.texts()))

    def test_json_and_a_picture_together(self):
        self.assertEqual(self.objects("cover", "--json", "-o", "cover.svg", stdin=CORRIDOR),
                         [{"case": 1, "served": 3, "one_way": 3, "out_of_reach": 2}])
        self.assertIn("out of reach", self.texts("cover.svg"))

    def test_a_robot_map_is_in_square_metres_but_json_counts_cells(self):
        words = "cover", self.robot_map("........"), "--resets", self.write("chargers", "10.1 20.1\n"), "--timer", 2.2
        self.assertEqual(self.sentence(*words),
                         "With 1 charger and a range of 2.2 m: of 2 square metres of open floor, 0.75 (37.5%) are "
                         "served, 0.5 (25%) are one way and 0.75 (37.5%) are out of reach.")
        self.assertEqual(self.objects(*words, "--json"), [{"case": 1, "served": 3, "one_way": 2, "out_of_reach": 3}])

    def test_it_needs_a_timer(self):
        self.refuses("cover", "--timer", "none", stdin=CORRIDOR, saying="timer")
