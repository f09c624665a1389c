from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairbrief.runtime.errors import FairbriefError
from fairbrief.runtime.output import file_stem, output_folder


def write(root, text):
    with output_folder(root) as folder:
        folder.write_text("result.txt", text)


def test_a_later_run_replaces_our_file_and_a_failed_one_does_not(tmp_path):
    write(tmp_path, "first")
    write(tmp_path, "second")
    with pytest.raises(KeyboardInterrupt), output_folder(tmp_path) as folder:
        folder.write_text("result.txt", "half")
        raise KeyboardInterrupt
    assert (tmp_path / "result.txt").read_text() == "second"


@pytest.mark.parametrize("ours_at_first", [True, False])
def test_a_users_file_is_never_replaced(tmp_path, ours_at_first):
    if ours_at_first:
        write(tmp_path, "ours")
    (tmp_path / "result.txt").write_text("theirs")
    with pytest.raises(FairbriefError, match=r"result\.txt: exists"):
        write(tmp_path, "again")
    assert (tmp_path / "result.txt").read_text() == "theirs"


def test_two_runs_cannot_share_a_folder(tmp_path):
    with output_folder(tmp_path), pytest.raises(FairbriefError, match="another fairbrief run"):
        write(tmp_path, "second")


@given(st.text(alphabet="./\\%2Fa:\x00é", min_size=1, max_size=12))
def test_any_id_becomes_one_plain_name_and_comes_back(document_id):
    stem = file_stem(document_id)
    assert not set(stem) & set("/\\\x00") and not stem.startswith(".")
    assert unquote(stem) == document_id


def test_a_file_saved_during_the_run_is_not_replaced(tmp_path):
    with pytest.raises(FairbriefError, match="exists"), output_folder(tmp_path) as folder:
        folder.write_text("result.txt", "ours")
        (tmp_path / "result.txt").write_text("theirs")
    assert (tmp_path / "result.txt").read_text() == "theirs"


def test_a_users_link_is_not_replaced(tmp_path):
    (tmp_path / "result.txt").symlink_to("elsewhere.txt")
    with pytest.raises(FairbriefError, match="exists"):
        write(tmp_path, "ours")


def test_only_an_untouched_file_of_ours_is_retired(tmp_path):
    with output_folder(tmp_path) as folder:
        for name in ("stale", "edited", "input"):
            folder.write_text(name, "ours")
    (tmp_path / "edited").write_text("theirs")
    (tmp_path / "theirs").write_text("theirs")
    with output_folder(tmp_path, inputs=[tmp_path / "input"]) as folder:
        for name in ("stale", "edited", "input", "theirs", "absent"):
            folder.retire(name)
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"edited", "input", "theirs"}


def test_a_file_or_a_link_in_a_subfolders_place_is_refused(tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / "file").touch()
    (out / "link").symlink_to(tmp_path)
    with output_folder(out) as folder:
        for name, cause in (("file/a.csv", "is a file"), ("link/a.csv", "leads outside")):
            with pytest.raises(FairbriefError, match=cause):
                folder.reserve(name)
