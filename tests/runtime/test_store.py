import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from fairbrief.runtime.errors import FairbriefError
from fairbrief.runtime.store import Store


def test_what_threads_put_is_there_for_a_later_run(tmp_path):
    store = Store(tmp_path)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: store.put(store.key(n), {"é": n}), range(20)))

    later = Store(tmp_path)

    assert [later.get(later.key(n)) for n in range(21)] == [*({"é": n} for n in range(20)), None]


def test_keys_are_fixed_between_releases_and_keep_parts_apart():
    assert Store.key("a", 1).startswith("2657442bb4a4")
    assert Store.key("ab", "c") != Store.key("a", "bc")


def test_a_damaged_or_later_store_is_named(tmp_path):
    with closing(sqlite3.connect(tmp_path / "store.sqlite")) as database:
        database.execute("pragma user_version = 2")
    with pytest.raises(FairbriefError, match="later release"):
        Store(tmp_path).get("a")

    (tmp_path / "store.sqlite").write_text("Not a database, but long enough to be read as one.")
    with pytest.raises(FairbriefError, match=r"store\.sqlite: cannot keep"):
        Store(tmp_path).get("a")
