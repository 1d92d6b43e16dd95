"""The main jobs once more in Firefox, at 375×667 with touch. Playwright cannot drive conda-forge's build."""

import json
import re
import subprocess
import time
from http.client import HTTPConnection

import pytest

from tests.publish.site import specimen
from tests.publish.site.test_reading import CLEAR

_OFFLINE = {"network.dns.disabled": True, "network.proxy.type": 0}
_PHONE = {"dom.w3c_touch_events.enabled": 1, "ui.useOverlayScrollbars": 1, "ui.prefersReducedMotion": 1}
_OWN_STYLES = {"toolkit.legacyUserProfileCustomizations.stylesheets": True}
# A window cannot be narrower than 500 pixels, so the page's frame within it gets the size.
_FRAME = ".browserStack > browser { width: 375px !important; height: 667px !important; place-self: start }"


class Firefox:
    """A WebDriver session. Finding an element waits for it."""

    def __init__(self, port, binary, profile):
        self._port, self._path = port, "/session"
        (profile / "chrome").mkdir(parents=True)
        (profile / "chrome/userChrome.css").write_text(_FRAME)
        arguments = ["-headless", "--width=500", "--height=900", "-profile", str(profile)]
        options = {"binary": binary, "args": arguments, "prefs": _OFFLINE | _PHONE | _OWN_STYLES}
        wanted = {"moz:firefoxOptions": options, "timeouts": {"implicit": 60_000}}
        self._path += "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, command, method="POST", **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=300)
        connection.request(method, f"{self._path}/{command}".rstrip("/"), json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def run(self, script, *arguments):
        return self.send("execute/sync", script=script, args=arguments)

    def _find(self, selector):
        return self.send("element", using="css selector", value=selector)

    def _element(self, selector):
        [reference] = self._find(selector).values()
        return f"element/{reference}"

    def tap(self, *selectors):
        for selector in selectors:
            element = self._find(selector)
            self.run("arguments[0].scrollIntoView({block: 'nearest'})", element)
            steps = [{"type": "pointerMove", "origin": element, "x": 0, "y": 0}]
            steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
            self.send("actions", actions=[finger | {"actions": steps}])

    def in_view(self, *selectors):
        return self.run(f"return ({CLEAR})(arguments[0])", selectors)

    def leave_and_return(self, cached):
        """Go Back, and make sure that the page cache was used, or was not."""
        # On a busy machine Firefox may decline to cache a page, so that trip is made again.
        trips = (self._stayed_through_back(cached) for _ in range(8 if cached else 1))
        assert any(trips) == cached

    def _stayed_through_back(self, cached):
        # A font that is still loading makes a refusal likelier.
        self.run("window.stayed = true; return document.fonts.ready.then(() => null)")
        if not cached:
            # Firefox does not cache a page that has a lock.
            self.run(
                "return new Promise(held => navigator.locks.request('a', () => new Promise(() => held())))"
            )
        self.send("url", url=self.run("return new URL('key.html', location).href"))
        self.send("back")
        return self.run("return Boolean(window.stayed)")

    def type(self, selector, text):
        self.send(f"{self._element(selector)}/value", text=text)

    def text(self, selector):
        return " ".join(self.send(f"{self._element(selector)}/text", "GET").split())

    def play(self, where, uci):
        self.tap(f"{where} .movable[data-square={uci[:2]}]", f"{where} [data-square={uci[2:]}]")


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
            session = Firefox(int(listening[1]), program("firefox"), tmp_path / "profile")
            yield session
            session.send("", "DELETE")
        finally:
            driver.terminate()


def test_reading_solving_rehearsing_drilling_calculating_and_searching(firefox, output, served):
    site = (output / "v3/html").as_uri()
    firefox.send("url", url=f"{site}/chapter-practice.html")
    assert firefox.run("return [innerWidth, innerHeight]") == [375, 667]
    firefox.run("addEventListener('pointerdown', event => window.pointer = event.pointerType)")
    firefox.play("#exercise-fork", "d5c7")
    assert firefox.run("return window.pointer") == "touch"
    firefox.play("#exercise-fork", "c7a8")
    assert firefox.text("#exercise-fork .feedback") == "Solved. 16.♘xa8"
    firefox.tap(".game [data-uci=c8g4]", ".game [data-action=forward]")
    assert firefox.in_view(".alive .plate", "[aria-current=step]")
    firefox.send("refresh")
    assert firefox.text(".alive .telling") == "4.dxe5"
    assert firefox.text(".solved-count:not(:empty)") == "Solved: 1 of 2"
    firefox.tap("[data-rehearse=b]")
    firefox.play(".game", "c7c5")
    assert firefox.text(".game .feedback").startswith("1...c5 is not the book’s move.")

    firefox.send("url", url=f"{served}v3/html/drills.html#scotch")
    firefox.tap("[value=Q3]")
    firefox.play("", "g8f6")
    assert firefox.in_view(".playable", "#step h2", "#next")
    for cached in (True, False):
        firefox.leave_and_return(cached)
        assert firefox.text("#step [data-row=you]") == "You ♘f6 0.80"

    firefox.send("url", url=f"{served}v3/html/calculator.html#{specimen.GAMBIT.replace(' ', '_')}")
    firefox.tap("#tuning > summary")
    slider = "[data-weight='S.C'] [type=range]"
    firefox.type(slider, "\ue014")  # the right arrow key
    for cached in (True, False):
        firefox.leave_and_return(cached)
        assert firefox.text("#altered").endswith("β = 0.3")
        assert firefox.run("return document.querySelector(arguments[0]).value", slider) == "0.3"
        assert firefox.text("#tables tr:has([data-uci=g1f3]) .total") == "0.60"

    firefox.send("url", url=f"{site}/search.html#Morphy,%20Paul")
    assert firefox.text("#results a") == "Game 1: A night at the opera"
