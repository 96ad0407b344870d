import mimetypes
import os
import re
from pathlib import Path

import pytest
from werkzeug.test import Client

from regression_explorer.hosting import dash_app
from regression_explorer.hosting.access import Access
from regression_explorer.hosting.dash_app import create_app
from regression_explorer.hosting.launch import CourseFile, Launch
from regression_explorer.hosting.page_files import page_files, scripts
from regression_explorer.wsgi import create_application
from tests.app.servers import BINARY, OPEN, body, long_csv

ASSETS = Path(__file__).parents[3] / "assets"
CLASS = Access(frozenset({"lectern.local"}), any_number=True)


def assets_of(client):
    return re.search(r'src="(/assets-\w+)/js/main.js"', client.get("/").text)[1]


@pytest.mark.parametrize(
    ("host", "private", "shared"),
    [
        ("127.0.0.1:8050", True, True),
        ("LOCALHOST", True, True),
        ("[::1]:8050", True, True),
        ("192.0.2.7:8050", False, True),
        ("[2001:db8::7]", False, True),
        ("lectern.local:8050", False, True),
        ("example.org", False, False),
        ("localhost.example.org", False, False),
        ("127.0.0.1.example.org", False, False),
        ("example.org@localhost", False, False),
    ],
)
def test_foreign_host_headers_are_refused(host, private, shared):
    launch = Launch((CourseFile("a.csv", lambda: b"x,y"),))
    for access, allowed in ((None, private), (CLASS, shared)):
        client = create_app(launch, access=access).server.test_client()
        for path in ("/", "/api/course?name=a.csv", f"{assets_of(client)}/js/main.js", "/_dash-layout"):
            with client.get(path, environ_overrides={"HTTP_HOST": host}) as response:
                assert response.status_code == (200 if allowed else 400)


def test_the_environment_turns_nothing_on(monkeypatch):
    def page():
        app = create_app()
        assert not app.server.debug
        routes = sorted(map(str, app.server.url_map.iter_rules()))
        return routes, re.sub(r'"end_id":"[^"]*"', "", app.server.test_client().get("/").text), app.config

    monkeypatch.setattr("secrets.token_hex", lambda _: "token")
    clean = page()
    for name in ("DEBUG", "UI", "PROPS_CHECK", "HOT_RELOAD", "SERVE_DEV_BUNDLES", "COMPRESS", "MCP_ENABLED"):
        monkeypatch.setenv(f"DASH_{name}", "true")
    for name, value in {
        "FLASK_DEBUG": "1",
        "DASH_URL_BASE_PATHNAME": "/other/",
        "dash_assets_external_path": "https://example.org/",
        "DASH_SHARED_STORAGE": "local",
    }.items():
        monkeypatch.setenv(name, value)
    assert page() == clean
    assert os.environ["DASH_UI"] == "true"


def test_the_page_names_no_other_host_and_its_policy_allows_none():
    response = create_app().server.test_client().get("/")
    assert all(re.match("/[^/]", link) for link in re.findall(r'(?:src|href)="([^"]*)"', response.text))
    policy = dict(part.split(" ", 1) for part in response.headers["Content-Security-Policy"].split("; "))
    assert re.fullmatch(r"'self'( 'sha256-\S+')+", policy.pop("script-src"))
    assert "default-src" in policy
    assert set(" ".join(policy.values()).split()) <= {"'self'", "'none'", "'unsafe-inline'", "blob:", "data:"}


@pytest.mark.parametrize("name", ["js/core/dom.js", "css/all.css", "fonts/inter.woff2"])
def test_a_browser_keeps_the_pages_files_and_an_upgrade_moves_them_all(name, monkeypatch):
    old = create_app().server.test_client()
    assert assets_of(old) == assets_of(create_app().server.test_client())
    kept = old.get(f"{assets_of(old)}/{name}")
    assert (kept.data, kept.cache_control.max_age) == (page_files()[name], 31_536_000)

    monkeypatch.setattr(dash_app, "page_files", lambda: page_files() | {name: b"/* mended */"})
    new = create_app().server.test_client()
    assert new.get(f"{assets_of(new)}/{name}").data == b"/* mended */"
    for gone in (f"{assets_of(old)}/js/main.js", f"{assets_of(new)}/__init__.py"):
        refused = new.get(gone)
        assert (refused.status_code, refused.headers["Cache-Control"]) == (404, "no-store")


def test_plotly_is_kept_but_checked_on_each_visit():
    client, path = create_app().server.test_client(), "/plotly.min.js"
    with (
        client.get(path) as first,
        client.get(path, headers={"If-None-Match": first.headers["ETag"]}) as again,
    ):
        assert (first.headers["Cache-Control"], again.status_code) == ("no-cache", 304)


def test_the_first_screen_waits_for_one_style_sheet_and_only_its_own_scripts():
    client = create_app().server.test_client()
    page = client.get("/").text
    (sheet,) = re.findall(r'rel="stylesheet" href="([^"]*)"', page)
    with client.get(sheet) as response:
        assert all(own.read_bytes() in response.data for own in ASSETS.glob("css/*.css"))
    first, later = scripts(page_files())
    assert re.findall(r'rel="modulepreload" href="/assets-\w+/js/([^"]*)"', page) == first
    assert {"pages/explore/pointer.js", "paint/layer.js"} <= set(first)
    assert {"pages/matrix/page.js", "lessons/lesson.js", "exports/files.js"} <= set(later)


def test_types_do_not_depend_on_the_registry():
    kinds = {
        "js/main.js": "text/javascript",
        "css/all.css": "text/css",
        "icon.svg": "image/svg+xml",
        "fonts/inter.woff2": "font/woff2",
    }
    for path in kinds:
        mimetypes.add_type("text/plain", path[path.index(".") :])
    client = create_app().server.test_client()
    for path, kind in kinds.items():
        with client.get(f"{assets_of(client)}/{path}") as response:
            assert response.mimetype == kind


@pytest.mark.parametrize("passed_on", ["/stats/fit", ""])
def test_a_proxy_may_keep_or_strip_the_sub_path(passed_on):
    client = Client(create_application({"REGRESSION_EXPLORER_URL": "https://Stats.example.edu/stats/fit"}))
    page = client.get(f"{passed_on}/lessons", base_url="https://stats.example.edu")
    script = re.search(r'src="/stats/fit(/assets-\w+/js/main.js)"', page.text)[1]
    assert client.get(f"{passed_on}{script}").mimetype == "text/javascript"
    assert client.get(f"{passed_on}/api/about").text.startswith("regression-explorer ")
    assert client.get(f"{passed_on}/", base_url="https://example.org").status_code == 400


def test_workers_agree_on_the_launch(tmp_path):
    (tmp_path / "week1.csv").write_text("x,y")
    pages = (Client(create_application({"REGRESSION_EXPLORER_FILES": str(tmp_path)})).get("/") for _ in "ab")
    first, second = (re.search(r'<meta name="launch".*', page.text)[0] for page in pages)
    assert first == second
    assert "week1.csv" in first


def test_the_cache_limit_is_a_setting():
    client = Client(create_application({"REGRESSION_EXPLORER_CACHE_MB": "1"}))
    response = client.post("/api/command/open", data=body(OPEN, long_csv(70_000)), headers=BINARY)
    assert response.status_code == 400
    assert "1 MB" in response.text


@pytest.mark.parametrize("name", ["REGRESSION_EXPLORER_URL", "REGRESSION_EXPLORER_CACHE_MB"])
def test_a_bad_setting_is_named(name):
    with pytest.raises(ValueError, match=name):
        create_application({name: "example.edu"})
