"""Each translation fits the English, and what does not fit is found."""

import shutil
from dataclasses import astuple

import pytest

from game.messages import message
from tests.programs import refusal, yukon
from yukon.build.articles import read_page
from yukon.build.languages import ENGLISH, LANGUAGES, TRANSLATED, Language
from yukon.build.words import Words, words_in
from yukon.errors import CommandError
from yukon.translations import changes
from yukon.translations.faults import faults_of


@pytest.fixture
def draft(tmp_path):
    """Gives Russian as it would be with only these messages."""

    class Draft(Language):
        words = tmp_path

        def article(self, slug):
            return tmp_path / f"{slug}.md"

    def draft(source):
        (tmp_path / "table.ftl").write_bytes(source.encode())
        return Draft(*astuple(LANGUAGES["ru"]))

    return draft


def choice(id, argument, *variants):
    *others, last = variants
    return "\n".join([f"{id} = {{ ${argument} ->", *(f" {v}" for v in others), f" *{last}", " }\n"])


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_has_no_faults_and_has_its_glossary(code):
    assert faults_of(LANGUAGES[code]) == []
    assert (LANGUAGES[code].words / "glossary.md").exists()


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("par = Норма { $moves\n", "par does not parse"),
        ("par = Норма\n", "par lacks $moves"),
        ("par = { $moves } { $count }\n", "par has $count, and the English does not"),
        ("pause = Пауза\npause = Стоп\n", "pause is defined twice"),
        ("paws = Пауза\n", "paws is not in the English"),
        ("pause = { paws }\n", "pause names paws, which is not there"),
        ("card = { $card }\n", "card lacks CARD()"),
        ("par = { TIME($moves) }\n", "par calls TIME(), and the English does not"),
        (
            choice("solved", "exercise", "[other] Решено!"),
            "solved lacks the variant [drill] of $exercise",
        ),
        (
            choice("moves", "count", "[one] { $count } ход", "[many] { $count } ходов"),
            "moves lacks the plural form [few] of $count",
        ),
        (
            choice("par", "moves", "[one] { $moves } ход", "[few] { $moves } хода"),
            "par lacks the plural form [many] of $moves",
        ),
        (
            choice(
                "moves", "count", "[one] ход", "[few] { $count } хода", "[many] { $count } ходов"
            ),
            "moves leaves $count out of [one]",
        ),
    ],
)
def test_a_fault_is_named(draft, source, fault):
    [found] = faults_of(draft(source))
    assert found.startswith(fault)


def test_an_article_keeps_the_headings_and_pictures_of_the_english(draft):
    language, english = draft(""), ENGLISH.article("yukon").read_text("utf-8")
    language.article("yukon").write_text(english.replace("![](home)", ""), "utf-8")
    assert faults_of(language) == ["yukon.md has other headings or pictures than the English"]


def test_a_file_from_a_windows_editor_is_read_alike(draft):
    language = draft("\ufeffpause = Пауза\r\nplay = Играть\r\n")
    assert (faults_of(language), Words(language).say("pause")) == ([], "Пауза")


def test_what_is_missing_is_said_in_english_with_english_plurals(draft):
    language = draft("pause = Пауза\n")
    say = Words(language).say
    assert [say("pause"), say("play"), say("close")] == ["Пауза", "Play", "Close"]
    assert [say("moves", count=count) for count in (1, 21)] == ["1 move", "21 moves"]
    assert read_page("yukon", language).tagline == read_page("yukon").tagline
    assert {"play", "yukon.md"} < {*changes.missing(language)}
    assert "pause" not in changes.missing(language)


def test_an_article_without_its_head_is_named(draft):
    language = draft("")
    language.article("kiev").write_text("## introduction\n", "utf-8")
    with pytest.raises(CommandError, match=r"kiev\.md must start with TOML"):
        read_page("kiev", language)


def test_plurals_lists_cases_and_gaps_follow_the_language():
    russian, japanese = (words_in(LANGUAGES[code]).say for code in ("ru", "ja"))
    assert [russian("moves", count=count) for count in (21, 22, 25)] == [
        "21 ход",
        "22 хода",
        "25 ходов",
    ]
    assert "8♥ или 8♦" in russian("goes-on", card="7♠", parents=["8♥", "8♦"])
    assert "на даму" in russian("cannot-land", card="J♠", onto="Q♥", build="down-in-suit")
    assert japanese([message("undone"), message("redone")]) == japanese("undone") + japanese(
        "redone"
    )


def test_a_change_to_the_english_is_listed_until_it_is_noted(draft, monkeypatch, tmp_path_factory):
    language = draft("pause = Пауза\nplay = Играть\n")
    changes.mark_as_current(language, ["pause", "play"])
    assert changes.outdated(language) == []
    words = tmp_path_factory.mktemp("words")
    table = shutil.copytree(ENGLISH.words, words / "en") / "table.ftl"
    text = table.read_text("utf-8").replace("pause = Pause", "pause = Rest")
    table.write_text(text.replace("\nplay = ", "\n# A new note.\nplay = "), "utf-8")
    monkeypatch.setattr("yukon.build.languages.WORDS", words)
    assert changes.outdated(language) == ["pause"]
    changes.mark_as_current(language, ["pause"])
    assert changes.outdated(language) == []


@pytest.mark.slow
def test_the_command_reports_on_the_languages_asked_for_and_refuses_a_wrong_name():
    lines = yukon("translations", "de", "ja").stdout.splitlines()
    assert {line.partition(": ")[0] for line in lines} == {"de", "ja"}
    assert "de has no translation of paws" in refusal("translations", "de", "--done", "paws")
    assert "Name the languages" in refusal("translations", "--done", "all")
    assert "'xx' is not one of" in refusal("translations", "xx")
