import pytest

from fairbrief.mentions.lexicon import load_lexicon
from fairbrief.mentions.matcher import Matcher
from fairbrief.runtime.errors import FairbriefError


def lexicon(tmp_path, text, **options):
    path = tmp_path / "terms.csv"
    path.write_text(text)
    return load_lexicon([path], **options)


def found(terms, text):
    return [(m.category, m.group) for m in Matcher(terms).find(text) if m.counted]


def test_a_file_extends_groups_and_adds_categories(tmp_path):
    terms = lexicon(tmp_path, "Term,Category,Group\nbegum,Gender,Female\ndeaf|blind,disability,x\n")
    assert found(terms, "He met the deaf begum.") == [
        ("gender", "male"),
        ("disability", "x"),
        ("gender", "female"),
    ]
    assert terms.digest != load_lexicon().digest


def test_replacing_drops_only_the_categories_named(tmp_path):
    terms = lexicon(tmp_path, "term,category,group\nbegum,gender,female\n", replace=True)
    assert found(terms, "He left India.") == [("country", "India")]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("begum,gender,,\n", "has no group"),
        ("begum,gender,female,odd\n", "the kind 'odd'"),
        ("begum,gender,female,\nBegum,gender,male,\n", "already in the group"),
        ("?,gender,female,\n", "has no word"),
        ("x,name,y,\n", "kept for introduced"),
    ],
)
def test_a_faulty_row_is_named(tmp_path, rows, cause):
    with pytest.raises(FairbriefError, match=f"terms.csv.*{cause}"):
        lexicon(tmp_path, "term,category,group,kind\n" + rows)
