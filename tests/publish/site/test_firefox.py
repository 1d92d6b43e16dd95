"""The main jobs once more in Firefox, which Playwright cannot drive as conda-forge builds it."""

import json
import re
import subprocess
import time
from http.client import HTTPConnection

import pytest

from tests.publish.site import specimen

_OFFLINE = {"network.dns.disabled": True, "network.proxy.type": 0}


class Firefox:
    """A WebDriver session. Finding an element waits for it."""

    def __init__(self, port, binary):
        self._port, self._path = port, "/session"
        options = {"binary": binary, "args": ["-headless", "--width=500", "--height=750"], "prefs": _OFFLINE}
        wanted = {"moz:firefoxOptions": options, "timeouts": {"implicit": 60_000}}
        self._path += "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, command, method="POST", **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=300)
        connection.request(method, f"{self._path}/{command}".rstrip("/"), json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def _element(self, selector):
        [reference] = self.send("element", using="css selector", value=selector).values()
        return f"element/{reference}"

    def click(self, *selectors):
        for selector in selectors:
            self.send(f"{self._element(selector)}/click")

    def type(self, selector, text):
        self.send(f"{self._element(selector)}/value", text=text)

    def text(self, selector):
        return " ".join(self.send(f"{self._element(selector)}/text", "GET").split())

    def play(self, where, uci):
        self.click(f"{where} .movable[data-square={uci[:2]}]", f"{where} [data-square={uci[2:]}]")


@pytest.fixture
def firefox(program, tmp_path):
    log = tmp_path / "geckodriver.log"
    with (
        log.open("w") as written,
        subprocess.Popen([program("geckodriver"), "--port", "0"], stdout=written, stderr=written) as driver,
    ):
        try:
            while not (listening := re.search(r"Listening on 127\.0\.0\.1:(\d+)\n", log.read_text())):
                assert driver.poll() is None, log.read_text()
                time.sleep(0.05)
            session = Firefox(int(listening[1]), program("firefox"))
            yield session
            session.send("", "DELETE")
        finally:
            driver.terminate()


def test_reading_solving_rehearsing_drilling_calculating_and_searching(firefox, output):
    site = (output / "v3/html").as_uri()
    firefox.send("url", url=f"{site}/chapter-practice.html")
    firefox.play("#exercise-fork", "d5c7")
    firefox.play("#exercise-fork", "c7a8")
    assert firefox.text("#exercise-fork .feedback") == "Solved. 16.♘xa8"
    firefox.click(".game [data-uci=c8g4]", ".game [data-action=forward]")
    firefox.send("refresh")
    assert firefox.text(".alive .telling") == "4.dxe5"
    assert firefox.text(".solved-count:not(:empty)") == "Solved: 1 of 2"
    firefox.click("[data-rehearse=b]")
    firefox.play(".game", "c7c5")
    assert firefox.text(".game .feedback").startswith("1...c5 is not the book’s move.")

    firefox.send("url", url=f"{site}/drills.html#scotch")
    firefox.click("[value=Q3]")
    firefox.play("", "g8f6")
    firefox.click("#step a")
    firefox.send("back")
    assert firefox.text("#step [data-row=you]") == "You ♘f6 0.80"

    firefox.send("url", url=f"{site}/calculator.html#{specimen.GAMBIT.replace(' ', '_')}")
    firefox.click("#tuning > summary")
    firefox.type("[data-weight='S.C'] [type=range]", "\ue014")  # the right arrow key
    firefox.send("refresh")
    assert firefox.text("#altered").endswith("β = 0.3")
    assert firefox.text("#tables tr:has([data-uci=g1f3]) .total") == "0.60"

    firefox.send("url", url=f"{site}/search.html#Morphy,%20Paul")
    assert firefox.text("#results a") == "Game 1: A night at the opera"
