"""The language of workings, plots, reports, errors and warnings."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from mlnotes._text.rounding import ByHand

LANGUAGES = ("en", "zh")
_default = "en"


def set_language(lang: str) -> None:
    """Choose the language of workings, plots, reports, errors and warnings.

    Args:
        lang: `"en"` for English or `"zh"` for Chinese.

    Examples:
        >>> set_language("zh")
        >>> get_language()
        'zh'
        >>> set_language("en")
    """
    global _default
    check_option("lang", lang, LANGUAGES)
    _default = lang


def get_language() -> str:
    """Return the language that `set_language` chose: `"en"` at first, or `"zh"`.

    Examples:
        >>> get_language()
        'en'
    """
    return _default


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Use this language inside a `with` block, and then go back to the one before."""
    before = get_language()
    set_language(lang)
    try:
        yield
    finally:
        set_language(before)


def resolve_language(lang: str | None) -> str:
    """The language that one call asked for, or else the default."""
    if lang is None:
        return _default
    check_option("lang", lang, (*LANGUAGES, None))
    return lang


class Phrase(NamedTuple):
    """One piece of wording in both languages, side by side so that neither is forgotten."""

    en: str
    zh: str

    def __call__(self, lang: str | None = None, /, **values: object) -> str:
        wording: str = getattr(self, resolve_language(lang))
        return ByHand().format(wording, **values) if values else wording


def say(en: str, zh: str, /, **values: object) -> str:
    """A phrase that is needed only once, such as an error's message, in the default language.

    Pass two f-strings, or two templates and their values, but never a mixture.
    """
    return Phrase(en, zh)(**values)


def value_error(en: str, zh: str, /, **values: object) -> ValueError:
    """The error for bad input, with what `say` makes of these as its message."""
    message = say(en, zh, **values)
    return ValueError(message)


def type_error(en: str, zh: str, /, **values: object) -> TypeError:
    """The same, for an argument of the wrong type."""
    message = say(en, zh, **values)
    return TypeError(message)


def check_option(name: str, value: object, options: Collection[str | None]) -> None:
    """Insist on one of a few named options."""
    if not (value is None or isinstance(value, str)) or value not in options:
        listed = ", ".join(map(repr, options))
        raise value_error(
            f"{name}={value!r} is not an option. Use one of {listed}.",
            f"{name}={value!r} 不是可选的值。请从 {listed} 中选一个。",
        )


def either(choices: Iterable[str]) -> str:
    """Alternatives inside a message."""
    return say(" or ", " 或 ").join(choices)
