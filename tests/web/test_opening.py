"""Pasted text and files, their errors, and a city."""
import re

from browser import SHARED, Keys, Visit, needs_shared, nightmare


class Opening(Visit):
    def setUp(self):
        super().setUp()
        self.visit("maze=213")
        self.click("tab-open")

    def test_each_format(self):
        for name, text in [("hdu", "1\n2 3\n2 1 0\n0 4 3\n"), ("luogu", "2 3\n2 1 0\n0 4 3"), ("grid", "2,1,0\n0,4,3"),
                           ("drawing", "S.#\n#RE\n")]:
            self.paste("text", text)
            self.expect("read-result", f"as {name}: 2 rows of 3 cells")
            self.assertEqual(self.link(), "maze=210/043&timer=6")

    def test_cases_of_a_utf16_file(self):
        path = self.folder / "<b>cases.txt"
        path.write_text("3\r\n1 2\r\n2 3\r\n1 3\r\n2 0 3\r\n1 4\r\n2 1 1 3\r\n", encoding="utf-16")
        self.open_file(path)
        self.expect("read-result", "<b>cases.txt as hdu: 3 cases")
        self.assertEqual(self.value("text")[:6], "3\n1 2\n")
        self.click("next-case")
        self.expect("status", "Walls cut")
        self.type("case", "3" + Keys.ENTER)
        self.expect("status", "Out in 3 ")

    def test_an_error_keeps_the_drawing(self):
        self.paste("text", "2\n1 2\n2 3\n2 3\n2 1 1\n1 7 3\n")
        self.expect("read-error", "Line 6, column 3 (case 2)")
        self.expect("read-error-line", "6 | 1 7 3")
        self.assertEqual(self.link(), "maze=213&timer=6")
        self.click("open-earlier")
        self.assertEqual(self.link(), "maze=23&timer=6")

    def test_common_causes_are_translated(self):
        self.click("language")
        for text, cause in [("2 3\n2 1 0\n0 7 3", "第 3 行第 3 列：应为 0 到 4 的格子，实际是 '7'"),
                            ("2 3\n2 1 0\n0 4\n", "第 3 行有 2 格"), ("2\n1 2\n2 3\n", "组数是 2"),
                            ("2 1 1\n1 请 3", "实际是 '请'"), ("2\t\t1\n1\t1,,3", "空的单元格"),
                            ("S.#\n#R\n..E", "只有 2 格"), ("S.#\n#RE\n..S", "第二个")]:
            self.paste("text", text)
            self.expect("read-error", cause)
            self.assertNotRegex(self.text("read-error-text"), "[a-z]{2}")

    def test_warnings_and_markup_stay_text(self):
        self.paste("text", "<img src=x> my title\n2 3\n2 1 0\n0 4 3\n")
        self.expect("read-warnings", "Line 1")
        self.paste("text", "2 3\n2 1 0\n0 <img src=x> 3\n")
        self.expect("read-error-line", "<img src=x>")
        self.assertEqual(self.script("return document.images.length"), 0)

    def test_legend_and_placing_the_marks(self):
        self.paste("text", "0,1,0\n0,0,0\n")
        self.expect("read-result", "0=floor,1=wall")
        self.type("legend", "0=flour" + Keys.ENTER)
        self.expect("read-error", "Legend: ")
        self.type("legend", "0=floor,1=wall" + Keys.ENTER)
        self.until(lambda: not self.text("read-error"))
        self.expect("status", "Place the start")
        self.stroke((0, 0))
        self.stroke((2, 0))
        self.expect("status", "Out in 4 ")

    def test_a_grid_of_costs(self):
        self.select("format", "costs")
        self.paste("text", "1,9,2\n1,0,30\n")
        self.expect("read-result", "as costs")
        self.assertEqual(self.link(), "maze=111/101&costs=1,9,2/1,1,30&timer=6")

    @needs_shared
    def test_berlin_is_solved_off_the_pages_thread(self):
        berlin = SHARED / "maps" / "Berlin_0_1024.map"
        self.open_file(berlin)
        self.expect("status", "Place the start")
        self.click("tab-rules", "no-timer")
        # The page's own thread is free again while the answer is still to come.
        self.script("""window.wasFree = false;
            setInterval(() => wasFree ||= document.getElementById('status').ariaBusy === 'true')""")
        drawing = [["." if cell == "." else "#" for cell in row] for row in berlin.read_text().splitlines()[4:]]
        for arrows, mark in [(Keys.DOWN * 2, "S"), (Keys.RIGHT * 20 + Keys.DOWN * 20, "E")]:
            self.find("board").send_keys(arrows, mark.lower())
            row, column = map(int, re.findall(r"\d+", self.find("cursor").get_property("textContent")))
            drawing[row - 1][column - 1] = mark
        minutes = int(nightmare("--timer", "none", stdin="\n".join(map("".join, drawing))))
        self.expect("status", f"Out in {minutes} minutes")
        self.assertTrue(self.script("return wasFree"))

        self.click("zoom-in", "zoom-in")
        zoomed = self.picture()
        self.stroke((500, 500), (300, 400))
        self.assertNotEqual(self.picture(), zoomed)
        self.click("copy-link")
        self.expect("toast", "too large for a link")
