"""How a benchmark words its figures."""


def verdict(target, met):
    return f"target {target}: {'met' if met else 'MISSED'}"
