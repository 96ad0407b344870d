"""Seeded random sequences of real actions. After each, the screen must match the user's account."""

import pytest

from tests.browser.page import Page
from tests.browser.running import Server
from tests.browser.sequences.actions import model, moving, points
from tests.browser.sequences.actions.offer import actions_in
from tests.browser.sequences.tables import FILE, tables
from tests.browser.sequences.user import Impossible, User

ACTIONS = actions_in(points, model, moving)


def pytest_generate_tests(metafunc):
    first, _, last = metafunc.config.getoption("seeds").partition("-")
    metafunc.parametrize("seed", range(int(first), int(last or first) + 1))


def take_a_step(user):
    offered = [action for action in ACTIONS if user.screen.path in action.paths]
    weights = [action.weight_in_outage if user.server_is_down else action.weight for action in offered]
    while True:
        [action] = user.random.choices(offered, weights)
        user.log.append(f"{len(user.log) + 1:3}. on {user.screen.path}: {action.act.__name__}")
        try:
            return action.act(user)
        except Impossible:
            user.log.pop()


@pytest.fixture
def page_and_server(driver, serve, on_site):
    """The site has no server, so its sequences have no outages."""
    if on_site:
        yield serve(), None
    else:
        with Server() as server:
            yield Page(driver, server.url), server


def test_the_screen_follows_the_users_account(page_and_server, tmp_path, pytestconfig, seed):
    steps, file = pytestconfig.getoption("steps"), tmp_path / FILE
    tables()[FILE].cells.to_csv(file, index=False)
    user = User(*page_and_server, file, seed)
    try:
        # Whatever was done during an outage is judged when it ends.
        while len(user.log) < steps or user.server_is_down:
            take_a_step(user)
            user.look()
    finally:
        print(f"Repeat with --seeds {seed} --steps {steps}", *user.log, user.work, sep="\n")
