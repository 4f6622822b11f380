"""The languages of the site, and where the words of each are kept."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from babel import Locale, localedata

from game.words import LOCALE

from .paths import WEB, WORDS


@dataclass(frozen=True)
class Language:
    code: str  # It names the language's folders, and stands in its addresses.
    name: str  # In the language itself.
    tag: str  # For `lang` and `hreflang`.
    locale: str  # For plurals, numbers, dates and lists.
    gap: str = " "  # It stands between two sentences.

    @property
    def folder(self) -> str:
        """Give the path of its pages from the site's root."""
        return "" if self == ENGLISH else f"{self.code}/"

    @property
    def plural_forms(self) -> set[str]:
        """Name the forms that counts take. Some languages have another, for millions alone."""
        return {*map(self.plural_of, range(200))}

    def plural_of(self, count: int) -> str:
        return self._facts.plural_form(count)

    @cached_property
    def _facts(self) -> Locale:
        return Locale.parse(self.locale, sep="-")

    @property
    def words(self) -> Path:
        return WORDS / self.code

    def article(self, slug: str) -> Path:
        return WEB / "pages" / self.folder / f"{slug}.md"


ENGLISH = Language("en", "English", "en", LOCALE)
LANGUAGES = {
    language.code: language
    for language in (
        ENGLISH,
        Language("de", "Deutsch", "de", "de-DE"),
        Language("es", "Español", "es", "es-ES"),
        Language("fr", "Français", "fr", "fr-FR"),
        Language("it", "Italiano", "it", "it-IT"),
        Language("pl", "Polski", "pl", "pl-PL"),
        Language("pt", "Português (Brasil)", "pt-BR", "pt-BR"),
        Language("ru", "Русский", "ru", "ru-RU"),
        Language("ja", "日本語", "ja", "ja-JP", gap=""),
        Language("zh", "简体中文", "zh-Hans", "zh-CN", gap=""),
    )
}
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH.code]


@cache
def first_weekdays() -> dict[str, int]:
    """Map each region whose week does not start on Monday to its first day, where Monday is 0.

    Not every browser can say this itself.
    """
    ours = sorted(tag for tag in localedata.locale_identifiers() if tag.split("_")[0] in LANGUAGES)
    days = {each.territory: each.first_week_day for each in map(Locale.parse, ours)}
    return {region: day for region, day in days.items() if region and day}
