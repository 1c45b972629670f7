"""The main path (step, train, read a workbook, run code) in each browser engine, by each way of delivery.

Run it with `python3 build.py test tests/engines`. docs/architecture.md lists its browsers and drivers.
"""

import base64
import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from browser.support.lab import DIST
from browser.support.server import Host
from browser.support.workbook import small_workbook
from gatelab.course.stepper import lab as stepper

CHOOSE_FILE = """const [input, bytes] = arguments;
const chosen = new DataTransfer();
chosen.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], "기온.xlsx"));
input.files = chosen.files;
input.dispatchEvent(new Event("change", { bubbles: true }));"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH"
    return found


def chromium(_):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "google-chrome")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in ["--headless", "--disable-background-networking", "--disable-component-update", *as_root]:
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox(_, block_cookies=False):
    options = webdriver.FirefoxOptions()
    if block_cookies:
        options.set_preference("network.cookie.cookieBehavior", 2)
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(stack):
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment))


@pytest.fixture(params=[chromium, firefox, webkit], ids=lambda start: start.__name__)
def driver(request):
    with ExitStack() as stack:
        started = stack.enter_context(request.param(stack))
        started.set_window_size(1366, 850)
        yield started


class Site:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        def found(driver):
            troubles = driver.find_elements(By.CSS_SELECTOR, ".notice-error[role=alert]")
            assert not troubles, troubles[0].get_attribute("textContent")
            return driver.find_element(By.CSS_SELECTOR, selector)

        return WebDriverWait(self.driver, 120, 0.1).until(found, f"waited for {selector}")

    def click(self, selector):
        target = self.find(f"{selector}:not(:disabled)")
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", target)
        target.click()

    def value(self, test_id):
        return float(self.find(f'[data-testid="{test_id}"][data-value]').get_attribute("data-value"))

    def visit(self, route):
        self.driver.execute_script("location.hash = arguments[0]", route)


@pytest.mark.parametrize("way", ["http", "file", "single-file", "sandbox"])
def test_main_path(driver, way):
    with Host(DIST / "site") as host:
        start = "#/lstm?text=ab7"
        host.pages["/lms"] = f'<iframe sandbox="allow-scripts" src="{host.url}{start}" width=1300 height=700></iframe>'
        places = {
            "http": host.url + start,
            "file": (DIST / "site" / "index.html").as_uri() + start,
            "single-file": (DIST / "gatelab.html").as_uri() + start,
            "sandbox": host.other_origin + "/lms",
        }
        driver.get(places[way])
        if way == "sandbox":
            driver.switch_to.frame(0)
        site = Site(driver)

        site.find('html[data-python="ready"]')
        if way != "sandbox":
            site.visit("#/notebook")
            site.click('[data-testid="ask-owner"]')
            site.find('[name="owner-name"]').send_keys("pupil", Keys.ENTER)
            site.find('[data-keeping="named"]')
            site.visit(start)
            site.find('html[data-python="ready"] [data-testid="lab"][data-state="done"]')
        for expected in stepper.read("lstm", list("ab7"))["walk"]["values"]["c"][0]:
            site.click('[data-testid="step"]')
            assert site.value("state-c") == pytest.approx(expected, abs=1e-9)

        site.visit("#/memory?distance=5")
        site.click('[data-testid="train"]')
        site.find('[data-testid="lab"][data-state="done"]')
        assert site.value("accuracy-lstm") > 0.95

        site.visit("#/forecast")
        site.find("[data-testid=open-data]")
        driver.execute_script(
            CHOOSE_FILE, site.find('[data-testid="file"]'), base64.b64encode(small_workbook()).decode()
        )
        WebDriverWait(driver, 120).until(
            lambda _: "기온.xlsx" in site.find("[data-testid=open-data]").get_attribute("textContent")
        )
        site.click('[data-testid="train"]')
        assert site.value("mae-network") < site.value("mae-last_value")

        site.visit("#/code?pad=blank&figure=pad")
        pad = "[data-figure=pad]"
        site.find(f'html[data-python="ready"]:not(:has([data-state="running"])) {pad} .cm-content')
        site.click(f"{pad} .cm-line")
        site.find(f"{pad} .cm-content").send_keys(Keys.CONTROL, "a")
        site.find(f"{pad} .cm-content").send_keys("import numpy as np; print(np.median([1, 2, 4, 9]) * 14)")
        site.click(f'{pad} [data-testid="run"]')
        assert "42.0" in site.find(f'{pad} [data-state="done"]').text


def test_firefox_with_cookies_blocked_teaches_and_says_that_it_keeps_nothing():
    with Host(DIST / "site") as host, firefox(None, block_cookies=True) as driver:
        driver.get(host.url + "#/lstm?text=7")
        site = Site(driver)
        site.find('html[data-python="ready"]')
        assert driver.execute_script("try { localStorage; } catch (error) { return error.name; }") == "SecurityError"
        site.click('[data-testid="step"]')
        assert site.value("state-c") == pytest.approx(stepper.read("lstm", ["7"])["walk"]["values"]["c"][0][0])
        site.visit("#/notebook")
        site.find('[name="student-name"]').send_keys("pupil")
        site.find('[data-testid="storage-note"]')
        site.find('[data-testid="hand-in"]:not(:disabled)')
