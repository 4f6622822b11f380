"""The languages of the site, and where the words of each are kept."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from babel import Locale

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
    def first_weekday(self) -> int:
        """Give the day on which its calendars start the week, where Monday is 0."""
        return self._facts.first_week_day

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
