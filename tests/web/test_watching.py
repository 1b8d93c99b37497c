"""Playing the route, and watching the search beside one that never revisits a cell."""
from browser import Keys, Visit, nightmare

DEAD_END = "maze=21111113/00040000&timer=7"


class Watching(Visit):
    def test_step_through_a_route_that_doubles_back(self):
        self.visit(DEAD_END)
        stories, timers, pictures = [], [], set()
        for _ in range(10):
            self.click("step")
            stories.append(self.text("story"))
            timers.append(self.text("gauge"))
            pictures.add(self.picture())
        self.assertEqual("".join(timers), "7654765432")
        self.assertEqual(len(pictures), 10)
        self.assertIn("with 3 left. The reset fills the timer to 7", stories[4])
        self.assertEqual([minute for minute, story in enumerate(stories) if "passed before" in story], [5])
        self.click("step-back")
        self.expect("story", "Minute 8")
        self.find("position").send_keys(Keys.HOME)
        self.expect("story", "Minute 0")

    def test_play_to_the_end(self):
        self.visit("maze=213")
        self.find("play").send_keys(Keys.ENTER)
        self.expect("play", "Pause")
        self.expect("play", "Play")
        self.expect("story", "Minute 2: out")

    def test_apply_the_least_timer(self):
        self.visit("maze=21111113&timer=4")
        self.expect("key-reachable", "Can be reached")
        self.expect("apply-timer", "8")
        self.click("apply-timer")
        self.expect("status", "Out in 7 ")
        self.assertEqual((self.value("timer"), self.text("apply-timer")), ("8", ""))

    def test_search_minute_by_minute(self):
        self.visit(DEAD_END)
        self.pick("search")
        self.expect("story", "at minute 9")
        self.click("rewind", *["step"] * 4)
        self.assertEqual(self.text("story"), "Minute 4: the search enters 2 cells.")
        self.click("step")
        self.expect("story", "enters 2 cells. It has been in 1 of them before")

    def test_never_revisiting_fails_as_such_a_program_does(self):
        self.visit(DEAD_END)
        self.pick("compare")
        self.expect("right-caption", "out in 9")
        self.expect("wrong-caption", "stuck")
        self.assertNotEqual(self.picture(), self.picture("wrong-board"))
        self.select("example", "laterIsBetter")
        self.expect("story", "answers -1, not 11")
        maze = self.copied("copy-hdu")
        self.assertEqual((self.solution("wrong/never_revisits.c")(maze), nightmare(stdin=maze)), ("-1\n", "11\n"))
