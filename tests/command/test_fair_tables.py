"""The tables of fair deals can be filled, stopped and filled further."""

import game
from game.deals import fair_tables as shipped
from yukon import fair_tables


def test_a_table_goes_on_from_where_it_stopped(tmp_path, monkeypatch):
    for module in (shipped, fair_tables):
        monkeypatch.setattr(module, "TABLES", tmp_path)
    monkeypatch.setattr(fair_tables, "BANDS", {"easy": 0})
    tables = []
    for deals in (1, 1, 2):
        assert [*fair_tables.fill("rushdike", deals, seconds=600)][-1] == {"easy": deals}
        tables.append(shipped.read_table("rushdike"))
    (tried, first), again, (tried_later, later) = tables
    assert again == (tried, first)
    assert tried < tried_later
    assert first.items() < later.items()
    assert all(game.deal_rating("rushdike", number) == later[number] for number in later)
