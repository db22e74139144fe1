"""Opens the exported web pages in Chromium, and uses them as a student would."""

import csv
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any
from unittest import mock

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import alert_is_present
from selenium.webdriver.support.ui import WebDriverWait

ROOT = Path(__file__).parents[2]
WINDOW = os.environ["GLASSTABLE_WINDOW"]
MARKUP = "</script></title><!--<img src=x onerror=\"document.title='run'\">&amp; %1 {0}"
PATIENCE = 120


def program(name: str) -> str:
    path = shutil.which(name)
    assert path, f"{name} is not on the PATH. ./run test installs it."
    return path


def start_browser(folder: Path, preferences: dict[str, Any]) -> Any:
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", f"user-data-dir={tempfile.mkdtemp(dir=folder)}",
                 *(["no-sandbox"] if os.geteuid() == 0 else [])]:
        options.add_argument("--" + flag)
    options.add_experimental_option("prefs", preferences)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(program("chromedriver")), options=options)


class WebPagesTest(unittest.TestCase):
    home: Path
    browser: Any

    @classmethod
    def setUpClass(cls) -> None:
        home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(home.cleanup)
        cls.home = Path(home.name)
        cls.browser = start_browser(cls.home, {})
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=self.home))
        self.downloads = self.folder / "downloads"
        self.downloads.mkdir()
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(self.downloads)})

    def tearDown(self) -> None:
        # A script's error is logged, and so is anything that the security policy had to block.
        self.assertEqual(self.browser.get_log("browser"), [])

    def cli(self, *arguments: object, status: int = 0) -> str:
        done = subprocess.run([WINDOW + "-cli", *map(str, arguments)], cwd=self.folder, text=True,
                              capture_output=True,
                              env={**os.environ, "XDG_DATA_HOME": str(self.folder)})
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def assign(self, name: str, *flags: object) -> tuple[Path, Any]:
        """Returns the page and the key of one student's set."""
        with open(self.folder / "roster.csv", "w", encoding="utf-8", newline="") as roster:
            csv.writer(roster).writerows([["Name", "ID"], [name, "135"]])
        self.cli("assign", "roster.csv", "--out", "week", "--seed", 7, *flags)
        [page] = (self.folder / "week/sets").glob("*.html")
        return page, json.loads((self.folder / f"week/keys/{page.stem}.key.json").read_bytes())

    def open(self, page: Path, width: int = 1200) -> None:
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False})
        self.browser.get(page.as_uri())

    def find(self, selector: str) -> Any:
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def find_all(self, selector: str) -> Any:
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def wait_for(self, condition: Any) -> Any:
        return WebDriverWait(self.browser, PATIENCE, 0.05).until(lambda _: condition())

    def field(self, exercise: int, blank: str) -> Any:
        return self.find(f'.exercise:nth-child({exercise + 1}) [name="{blank}"]')

    def values(self) -> Any:
        return self.browser.execute_script("""
            return [...document.querySelectorAll(".exercise")].map(each => Object.fromEntries(
                [...each.querySelectorAll("[name]")].map(field => [field.name, field.value])))""")

    def type_in(self, exercise: int, answers: dict[str, str]) -> None:
        for blank, answer in answers.items():
            self.field(exercise, blank).send_keys(answer)

    def save(self) -> Path:
        before = set(self.downloads.glob("*.json"))
        self.find("#save").click()
        saved: Path = self.wait_for(lambda: {
            path for path in self.downloads.glob("*.json") if path.stat().st_size} - before).pop()
        # A browser numbers a second download of one name, but a scripted one would overwrite it.
        return saved.rename(saved.with_stem(f"{saved.stem} ({len(before) + 1})"))

    def load(self, path: Path) -> None:
        self.find("#file").send_keys(str(path))

    def marks(self) -> dict[str, str]:
        self.cli("mark", self.downloads, "--keys", "week", "--out", "marks.csv")
        with open(self.folder / "marks.csv", encoding="utf-8-sig", newline="") as sheet:
            return next(csv.DictReader(sheet))

    def assert_fits_the_screen(self) -> None:
        self.assertTrue(self.browser.execute_script(
            "const page = document.documentElement; return page.scrollWidth <= page.clientWidth"))

    def test_a_set_is_filled_in_kept_saved_and_marked(self) -> None:
        page, key = self.assign("Mahasiswa Satu", "--kinds", "tree,genetic")
        tree, genetic = (exercise["key"] for exercise in key["exercises"])
        self.open(page)
        self.assertTrue(self.find("#draft").is_displayed())
        self.assertFalse(self.find("#no-script").is_displayed())
        self.type_in(0, tree)
        self.browser.refresh()
        self.assertEqual(self.values(), [tree, dict.fromkeys(genetic, "")])

        first = json.loads(self.save().read_bytes())
        age = datetime.now(timezone.utc) - datetime.fromisoformat(first["saved"][:-1] + "+00:00")
        self.assertLess(abs(age), timedelta(hours=1))
        row = self.marks()
        self.assertEqual((row["status"], float(row["percent"])), ("marked", 50))

        # Of two files, the one that was saved last counts.
        self.type_in(1, genetic)
        self.assertIn("Save them again", self.find("#news").text)
        self.save()
        row = self.marks()
        self.assertEqual((row["status"], float(row["percent"])), ("marked", 100))

    def test_every_blank_has_a_named_field_at_phone_width(self) -> None:
        page, key = self.assign("Mahasiswa Satu", "--language", "id")
        self.open(page, 375)
        self.assertEqual(self.values(), [dict.fromkeys(e["key"], "") for e in key["exercises"]])
        self.assertEqual(self.find_all('main [name][aria-label=""]'), [])
        self.assertEqual(self.find("html").get_attribute("lang"), "id")
        self.assertEqual(self.find("h1").text, "Paket soal")
        self.assert_fits_the_screen()
        self.assertLess(page.stat().st_size, 100_000)
        scrollers = self.find_all(".scroller")
        are_wide = [each.get_property("scrollWidth") > each.get_property("clientWidth")
                    for each in scrollers]
        self.assertEqual([p.is_displayed() for p in self.find_all("p:has(+ .scroller)")], are_wide)
        self.assertEqual(set(are_wide), {True, False})

    def test_a_page_does_not_depend_on_the_key(self) -> None:
        page, key = self.assign("Mahasiswa Satu")
        for exercise in key["exercises"]:
            exercise["key"] = dict.fromkeys(exercise["key"], "987654")
        request = json.dumps([{"set": json.dumps(key), "page": "-"}]).encode()
        done = subprocess.run([WINDOW, "--render", "worksheets", "en"], input=request,
                              capture_output=True, check=True)
        self.assertEqual(done.stdout, page.read_bytes())

    def test_an_answer_file_is_loaded_without_losing_work(self) -> None:
        page, key = self.assign("Mahasiswa Dua", "--kinds", "genetic")
        blank = next(iter(key["exercises"][0]["key"]))
        self.open(page)
        self.type_in(0, {blank: "12"})
        saved = self.save()
        # The file comes from a computer whose clock is fast.
        answers = {**json.loads(saved.read_bytes()), "saved": "2999-01-01T00:00:00.000Z"}
        saved.write_text(json.dumps(answers), encoding="utf-8-sig")
        self.type_in(0, {blank: "3"})
        for agrees, expected in [(False, "123"), (True, "12")]:
            self.load(saved)
            question = self.wait_for(lambda: alert_is_present()(self.browser))
            question.accept() if agrees else question.dismiss()
            self.wait_for(lambda: self.find("#file").get_attribute("value") == "")
            self.assertEqual(self.values()[0][blank], expected)
        self.assertGreater(json.loads(self.save().read_bytes())["saved"], answers["saved"])

        other = self.folder / "other.json"
        for text, news in [(json.dumps({**answers, "code": "x"}), "another problem set"),
                           ("{", "not an answer file")]:
            other.write_text(text)
            self.load(other)
            self.wait_for(lambda: news in self.find("#news").text)
            self.assertEqual(self.values()[0][blank], "12")

    def test_a_page_says_when_it_cannot_keep_a_draft(self) -> None:
        page, _ = self.assign("Mahasiswa Tiga", "--kinds", "genetic")
        browser = start_browser(self.home, {"profile.default_content_setting_values.cookies": 2})
        self.addCleanup(browser.quit)
        browser.get(page.as_uri())
        shown = {name: browser.find_element(By.ID, name).is_displayed()
                 for name in ["draft", "no-draft", "save"]}
        self.assertEqual(shown, {"draft": False, "no-draft": True, "save": True})

    def test_a_page_that_is_handed_in_is_explained(self) -> None:
        page, _ = self.assign("Mahasiswa Satu", "--kinds", "tree")
        shutil.copy(page, self.downloads)
        self.marks()
        self.assertIn("This file is a web page", (self.folder / "marks.csv").read_text("utf-8"))

    def test_sets_are_written_without_the_windows_program(self) -> None:
        with mock.patch.dict(os.environ, GLASSTABLE_WINDOW=str(self.folder / "absent")):
            printed = self.cli("assign", ROOT / "tests/samples/roster.csv", "--out", "week")
        self.assertIn("No web pages were written", printed)
        self.assertEqual({path.suffix for path in (self.folder / "week/sets").iterdir()}, {".json"})

    def test_a_name_stays_text(self) -> None:
        page, _ = self.assign(MARKUP, "--kinds", "tree")
        self.open(page, 375)
        self.assertEqual(self.find("#student").text, MARKUP + ", 135")
        self.assertEqual(self.browser.title, "Problem set, " + MARKUP)
        self.assertEqual(self.find_all("img"), [])
        self.assert_fits_the_screen()
        self.assertEqual(json.loads(self.save().read_bytes())["student"]["name"], MARKUP)

    def test_a_lessons_words_stay_text(self) -> None:
        words = MARKUP.replace("&amp;", "&").replace(" {0}", "")
        for version in [1, 2]:
            (self.folder / "lesson.json").write_text(json.dumps({
                "format": "glasstable-lesson", "version": version, "title": words,
                "scenes": {"small": {"tree": "((3 5) (2 9))"}},
                "steps": [{"scene": "small", "title": words, "text": words + " [a](other.html)",
                           "ask": {"text": words, "choices": [words, "b"], "answer": 1,
                                   "explain": words}}]}))
            self.cli("lesson", "lesson.json", "--out", f"{version}.html")
            self.open(self.folder / f"{version}.html")
            self.find("summary").click()
            self.assertEqual(self.browser.title, words)
            self.assertEqual(self.find("main").text.count(words), 6)
            self.assertEqual(self.find_all("img, a"), [])

    def shown_step(self) -> Any:
        [step] = self.find_all(".step:not([hidden])")
        return step

    def test_a_lesson_steps_and_reveals_its_answers(self) -> None:
        self.cli("lesson", ROOT / "tests/samples/lesson-v2.json", "--out", "lesson.html")
        self.open(self.folder / "lesson.html", 375)
        self.assertEqual(self.shown_step().find_element(By.TAG_NAME, "td").text, "Node")
        self.find("#next").click()
        self.find("#next").click()
        self.browser.refresh()
        self.assertIn("Step 3 of 3", self.shown_step().text)
        self.assertNotIn("Max can guarantee", self.shown_step().text)
        self.assertFalse(self.find(".answered").is_displayed())
        self.shown_step().find_element(By.TAG_NAME, "summary").click()
        self.wait_for(self.find(".answered").is_displayed)
        self.assertFalse(self.find(".asking").is_displayed())
        self.assertIn("Max can guarantee 3, and", self.shown_step().text)
        self.assert_fits_the_screen()

    def test_a_trace_steps_in_both_themes(self) -> None:
        self.cli("export", "--tree", "((3 5) (2 9))", "--format", "html", "--out", "tree.html")
        self.open(self.folder / "tree.html")
        captions = []
        for _ in self.find_all(".step"):
            captions.append(self.shown_step().find_element(By.TAG_NAME, "figcaption").text)
            self.find("body").send_keys(Keys.ARROW_RIGHT)
        self.assertGreater(len(set(captions)), 5)
        self.assertEqual(self.find("#next").get_attribute("aria-disabled"), "true")
        self.find("#previous").click()
        self.assertIn(captions[-2], self.shown_step().text)

        colours = set()
        for theme in ["dark", "light"]:
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": theme}]})
            colours.add(self.find("svg text").value_of_css_property("fill"))
        self.assertEqual(len(colours), 2)

    def test_flags_that_a_page_cannot_obey_are_refused(self) -> None:
        tree = ["export", "--tree", "((3 5) (2 9))", "--out", "tree.html"]
        self.assertIn("--blank", self.cli(*tree, "--blank", status=2))
        self.assertIn("Choose steps from 1", self.cli(*tree, "--steps", "2-999", status=2))
        lesson = ["lesson", ROOT / "tests/samples/lesson-v2.json"]
        self.assertIn(".html or .pdf", self.cli(*lesson, "--out", "lesson.txt", status=2))
        self.assertEqual(list(self.folder.glob("*.*")), [])


if __name__ == "__main__":
    unittest.main()
