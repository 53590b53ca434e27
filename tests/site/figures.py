"""The interactive figures' numbers, which several files of tests ask for."""

from docs.tooling import jobs


def numbers_of(figure):
    """`figure.compute()`, from the build's cache unless any code has changed."""
    return jobs.remember(figure.compute)
