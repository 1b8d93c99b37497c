"""Every phrase in the source has one English text, and every one of the core's has its Chinese."""
import json
import re
import unittest

from harness import ROOT

PHRASE = re.compile(r'\b(?:SAY|WORDS)\([\s\\]*"(\w+)",((?:[\s\\]*"(?:[^"\\]|\\.)*")+)')


def phrases_in(*folders):
    for folder in folders:
        for path in (ROOT / folder).rglob("*.[ch]"):
            for code, literals in PHRASE.findall(path.read_text()):
                yield code, "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', literals))


def slots(text):
    return set(re.findall(r"\{\d\}", text))


class Phrases(unittest.TestCase):
    def test_a_code_has_one_meaning(self):
        english = {}
        for code, text in phrases_in("src", "import", "python"):
            self.assertEqual(english.setdefault(code, text), text, code)

    def test_the_page_translates_each_code_and_no_other(self):
        english = dict(phrases_in("src"))
        chinese = json.loads((ROOT / "web/script/words/chinese_phrases.json").read_text(encoding="utf-8"))
        self.assertEqual(set(english), set(chinese))
        for code, text in english.items():
            self.assertEqual(slots(text), slots(chinese[code]), code)
