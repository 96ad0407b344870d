"""What a user may do next. Each action works the browser, and enters in the account what it meant."""

from typing import NamedTuple

EXPLORE = ("/",)
WITH_ROWS = ("/", "/matrix")
WITH_DATA = ("/", "/matrix", "/data")
EVERYWHERE = (*WITH_DATA, "/lessons", "/lessons/fit-a-line", "/lessons/influence")


class Action(NamedTuple):
    act: object
    paths: tuple
    weight: float
    weight_in_outage: float


def action(weight, in_outage=0, on=EXPLORE):
    return lambda act: Action(act, on, weight, in_outage)


def actions_in(*modules):
    return [one for module in modules for one in vars(module).values() if isinstance(one, Action)]


def can_be_fitted(work):
    return "r2" in work.fit(work.kept).stats
