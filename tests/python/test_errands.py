"""Stops, waits and waypoints."""
import json
import pickle
import subprocess

import nightmare
from support import COMMAND, Case

ROOM = "L..X.\n.X.R.\nS...L\n"


class Errands(Case):
    def setUp(self):
        super().setUp()
        self.room = nightmare.loads(ROOM, legend={"X": "wall", "L": nightmare.STOP})

    def test_the_command_gives_the_same(self):
        trip = nightmare.solve(self.room, exit="start", timer=8, allow_zero=True, reset_time=2)
        printed = json.loads(subprocess.run(
            [COMMAND, "--legend=X=wall,L=stop", "--exit=start", "--timer=8", "--allow-zero", "--reset-time=2",
             "--waypoints"], input=ROOM.encode(), capture_output=True, check=True).stdout)
        self.assertEqual((trip.minutes, trip.order), (14, printed["order"]))
        self.assertEqual([each._replace(yaw=round(each.yaw, 6)) for each in trip.waypoints],
                         [((each["x"], each["y"]), each["minute"], each["timer"], each["yaw"], each.get("stop"),
                           "charge" in each) for each in printed["waypoints"]])
        self.assertIn("1 wait of 2 minutes", trip.svg())

    def test_stops_go_in_order_or_in_the_best(self):
        planner = nightmare.Planner(nightmare.Maze([[1] * 5]), timer=None)
        trips = [planner.route((0, 0), via=[(4, 0), (1, 0)], any_order=any_order) for any_order in (False, True)]
        self.assertEqual([(trip.minutes, trip.order) for trip in trips], [(7, [0, 1]), (4, [1, 0])])
        self.assertEqual(planner.route((0, 0), (2, 0), via=[]).order, [])

    def test_no_way_says_why(self):
        planner = nightmare.Planner(nightmare.loads(".S.R..E"), timer=6)
        self.assertEqual(planner.route(via=[(0, 0)], start_timer=2).least_start_timer, 5)
        lost = planner.route(via=[(2, 0), (5, 0)], avoid=[(4, 0)])
        self.assertEqual((lost.reason, lost.lost_stop, lost.waypoints, lost.order), ("walls", 1, [], []))
        self.assertIn("from stop 1 at 5,0", lost.svg())

    def test_a_wait_at_the_end_counts(self):
        planner = nightmare.Planner(nightmare.loads("S.R"), timer=6, arrive_with=6, reset_time=7)
        self.assertEqual((planner.route(goal="reset").minutes, planner.minutes([[0, 0, 2, 0]])), (9, [9]))

    def test_a_reach_counts_the_waits(self):
        reach = nightmare.reach(nightmare.loads("S.R.."), timer=3, reset_time=7)
        self.assertEqual((reach[4, 0], reach.route((4, 0)).minutes), (11, 11))
        self.assertIn("1 wait of 7 minutes", reach.route((4, 0)).svg())
        self.refuses("has no waypoints", lambda: reach.route((4, 0)).waypoints)

    def test_all_of_it_pickles(self):
        planner = nightmare.Planner(self.room, timer=8, reset_time=2)
        trip = planner.route()
        for again in pickle.loads(pickle.dumps(trip)), pickle.loads(pickle.dumps(planner)).route():
            self.assertEqual((again, again.waypoints), (trip, trip.waypoints))
        self.assertEqual(sorted(trip.order), [0, 1])

    def test_bad_stops_are_refused(self):
        route = nightmare.Planner(nightmare.loads("S#" + "." * 20)).route
        self.refuses("via[1]: 1,0 is on a wall", route, via=[(0, 0), (1, 0)])
        self.refuses("via[0]: 0,1 is outside", route, via=[(0, 1)])
        self.refuses("at most 16 stops", route, via=[(0, 0)] * 17, any_order=True)
        self.refuses("any_order needs stops", route, via=[], any_order=True)
        self.refuses("nearest cannot go with stops", route, goal=(3, 0), via=[(0, 0)], nearest=True)
        self.refuses("need any_order", nightmare.solve, self.room, via=[(1, 0)])
