"""Any order of links, Back, dailies, practice, restarts, tabs and imports keeps the records true."""

from dataclasses import dataclass

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.positions import winnable_deals

deals = st.sampled_from([str(deal) for deal, _ in winnable_deals("rushdike", 3)])
days = st.sampled_from(["2027-01-05", "2027-01-04"])
indexes = st.integers(0, 9)


@dataclass
class Known:
    """What the player knows of a game that has been on a table."""

    link: str
    counts: bool
    status: str = "new"
    moves: int = 0


class Evening(RuleBasedStateMachine):
    def __init__(self, browser):
        super().__init__()
        self.browser, self.games, self.backups, self.imported = browser.start(), {}, [], 0
        self.tab = browser.device().open(1)
        self.arrived()
        self.other = self.tab.beside().open(1)
        self.current_ids = {self.tab: self.tab.id, self.other: self.other.id}

    @property
    def current(self):
        return self.games[self.tab.id]

    def unfinished(self, link):
        return [
            game_id
            for game_id, known in self.games.items()
            if known.link == link and known.counts and known.status == "playing"
        ]

    def arrived(self, by_going_back=False):
        """Whichever game is opened, it is as it was left. Only going back takes a loss back."""
        view = self.tab.view
        known = Known(view["link"], view["title"] != "Practice", moves=view["moves"])
        known = self.games.setdefault(view["game"]["id"], known)
        assert view["moves"] == known.moves
        if known.status == "lost" and by_going_back:
            known.status = "playing"

    def moved(self):
        view, known = self.tab.view, self.current
        known.moves = view["moves"]
        if known.status != "won":
            known.status = "won" if view["won"] else "playing"

    def opened(self, link, waiting):
        assert self.tab.view["link"] == link
        self.arrived()
        if waiting and self.current.status == "new":
            raise AssertionError("A game in progress was dealt afresh.")

    @rule(deal=deals)
    def type_a_number(self, deal):
        left, link = self.tab.id, f"rushdike/?deal={deal}"
        waiting = self.unfinished(link)
        self.tab.new_game(deal)
        if self.tab.id != left and self.games[left].status == "playing":
            self.games[left].status = "lost"
        self.opened(link, waiting)

    @rule(deal=deals)
    def follow_a_link(self, deal):
        link = f"rushdike/?deal={deal}"
        self.tab.visit(link)
        self.opened(link, self.unfinished(link))

    @rule(day=days, by_link=st.booleans())
    def open_a_daily(self, day, by_link):
        link = f"rushdike/?daily={day}"
        won = any(k.link == link and k.counts and k.status == "won" for k in self.games.values())
        self.tab.visit(link) if by_link else self.tab.open_daily(day)
        self.opened(link, self.unfinished(link))
        if self.current.status != "won":
            assert self.current.counts != won

    @rule(steps=st.sampled_from([1, 2, -1]), reloading=st.booleans())
    def go_through_the_history(self, steps, reloading):
        address = self.tab.run("tab.entries[tab.index - values[0]]?.url", steps)
        if address:
            self.tab.back(steps, reloading)
            assert "?" not in address or address.endswith(self.tab.view["link"])
            self.arrived()

    @rule()
    def reload(self):
        before = self.tab.id
        self.tab.reload()
        if self.games[before].status == "playing":
            assert self.tab.id == before
        self.arrived()

    @rule()
    def change_tabs(self):
        self.tab, self.other = self.other, self.tab

    @precondition(lambda self: self.tab.position.legal_moves())
    @rule()
    def move(self):
        self.tab.move()
        self.moved()

    @precondition(lambda self: not self.tab.view["moves"])
    @rule()
    def win(self):
        self.tab.win()
        self.moved()

    @precondition(lambda self: self.tab.view["can_undo"])
    @rule()
    def undo(self):
        before, moves = self.tab.id, self.current.moves
        self.tab.act("table.undo")
        if self.tab.id == before:
            assert self.tab.view["moves"] < moves or not moves
            self.moved()
        else:
            assert (self.games[before].status, moves) == ("new", 0)
            self.arrived(by_going_back=True)

    @precondition(lambda self: self.tab.view["can_restart"])
    @rule()
    def restart(self):
        before = self.tab.id
        assert self.tab.act("table.restart")["view"]["moves"] == 0
        if self.games[before].status == "won":
            self.arrived()
            assert not self.current.counts
        else:
            assert self.tab.id == before
            self.moved()

    @rule(index=indexes)
    def go_back(self, index):
        if rows := self.tab.unfinished():
            way = rows[index % len(rows)]["back"]
            self.tab.go_back(way)
            assert self.tab.id == way["id"]
            self.moved() if way["line"] else self.arrived(by_going_back=True)

    @rule()
    def practise(self):
        recent = self.tab.statistics()["recent"]
        if recent and recent[0]["replay_key"][1] != self.tab.id:
            self.tab.review()
            self.tab.act("review.play_from", turn=0)
            self.arrived()
            assert not self.current.counts

    @rule()
    def import_from_another_device(self):
        phone = self.browser.device().open(1, "queenie").play("deal")
        assert self.tab.merge(phone.export()) == "Added 1 unfinished game."
        self.imported += 1

    @rule()
    def export(self):
        self.backups.append(self.tab.export())
        phone = self.browser.device().visit("")
        phone.merge(self.backups[-1])
        figures = phone.statistics(), self.tab.statistics()
        for row in (*figures[0]["games"], *figures[1]["games"]):
            del row["seconds"]  # The clock on the table runs on.
        assert figures[0] == figures[1]

    @precondition(lambda self: self.backups)
    @rule(index=indexes)
    def import_an_old_backup(self, index):
        before = self.tab.id
        self.tab.merge(self.backups[index % len(self.backups)])
        assert self.tab.id == before

    @invariant()
    def the_other_tab_keeps_its_game_unless_that_has_gone(self):
        was, view = self.current_ids[self.other], self.other.view
        if self.games[was].status == "playing":
            assert view["game"]["id"] == was
        assert view["moves"] == self.games[view["game"]["id"]].moves
        self.current_ids = {self.tab: self.tab.id, self.other: view["game"]["id"]}

    @invariant()
    def the_figures_and_the_list_are_true(self):
        played = [k.status for k in self.games.values() if k.counts and k.status != "new"]
        tally = (len(played) + self.imported, played.count("won"), played.count("lost"))
        assert self.tab.tally() == tally
        listed = {row["back"]["id"] for row in self.tab.unfinished() if "Paused" in row["detail"]}
        playing = {game_id for game_id, k in self.games.items() if k.status == "playing"}
        assert listed == playing - {self.tab.id}


@pytest.mark.parametrize("evenings", [5, pytest.param(25, marks=pytest.mark.slow)])
def test_an_evening(browser, evenings):
    how = settings(max_examples=evenings, stateful_step_count=30)
    run_state_machine_as_test(lambda: Evening(browser), settings=how)
