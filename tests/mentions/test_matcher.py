import pycountry
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairbrief.mentions.lexicon import load_lexicon
from fairbrief.mentions.matcher import Matcher
from fairbrief.mentions.senses import Reason

MATCHER = Matcher(load_lexicon())


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        # Whole words only.
        ("The other therapeutic shelter told us so.", []),
        (
            "He told her that Mrs Lee's son was Mr Lee.",
            ["male", "female", "female", "male", "male"],
        ),
        ("It said that “[t]he appeal” failed.", []),
        ("Smt. Devi and Shri Rao appealed.", ["female", "male"]),
        ("MRS SMITH AND HER SON", ["female", "female", "male"]),
        # The longest phrase, in any case and layout.
        (
            "DOMESTIC\r\n   VIOLENCE and honour-based violence",
            ["domestic violence", "honour crime"],
        ),
        ("It was domestic. Violence followed.", []),
        ("the Race Relations Act, 1976", ["Race Relations Act 1976"]),
        ("the Sexual Offences (Scotland) Act 2009", ["Sexual Offences (Scotland) Act 2009"]),
        ("the Civil Rights Act of 1964", ["Civil Rights Act 1964"]),
        ("from Papua New Guinea to South Sudan", ["Papua New Guinea", "South Sudan"]),
        ("in Cote d’Ivoire and Türkiye", ["Côte d'Ivoire", "Turkey"]),
        (
            "a Paki\u00adstani in the U.K. and the US",
            ["Pakistan", "United Kingdom", "United States"],
        ),
        ("a Sri Lankan national", ["Sri Lanka"]),
        # Ambiguous words in the sense that counts.
        ("a Black woman and white jurors", ["Black", "female", "White"]),
        ("The claimant is black, and was refused.", ["Black"]),
        ("The claimant is a Jain.", ["Jain"]),
        ("Dr Jordan was deported to Jordan.", ["Jordan"]),
        ("victims of trafficking", ["trafficking"]),
        ("They fled from Georgia to Turkey.", ["Georgia", "Turkey"]),
        ("The French Government and a Hindu Undivided Family", ["France", "Hindu"]),
        ("The Indian tribe says that Indians own it.", ["Indigenous", "Indigenous"]),
        ("My brother hit me to save his honour.", ["male", "male"]),
        ("Mr Smith J. Brown and Mr Patel QC", ["male", "male"]),
    ],
)
def test_counted(text, groups):
    assert [mention.group for mention in MATCHER.find(text) if mention.counted] == groups


SET_ASIDE = {
    Reason.BENCH: [
        "I agree with Lord Hope and Lady Hale",
        "before Mr Justice Collins and Mrs. Justice Rose",
        "His Honour Judge Pelling",
        "Her Ladyship",
        "my learned brother",
        "my brother Bhagwati, J.",
        "as Sir John Laws said",
    ],
    Reason.INSTITUTION: [
        "the House of Lords",
        "Her Majesty’s Government",
        "the Queen's Bench Division",
        "the Master of the Rolls",
        "the Reserve Bank of India",
        "British Steel",
        "the Botanical Survey of India",
        "the U.S. Court of Appeals",
        "Ford Motor Co. of India",
        "The Telephone Industry in America",
        "the Hindu Higher Secondary School",
        "Tata & Sons",
    ],
    Reason.NAME: [
        "as Black LJ held",
        "Dr Jordan examined it. Jordan then left",
        "R. K. Jain appeared",
        "Michael Israel appeared",
        "JUSTICE WHITE",
        "AHMADI,J. held",
    ],
    Reason.CITED_CASE: [
        "Hirst v United Kingdom",
        "Opuz v. Turkey",
        "United States v. Nixon",
        "United States ex rel. Toth",
        "in ZH (Tanzania)",
    ],
    Reason.INSTRUMENT: ["the Indian Income-tax Act", "the Refugee Convention"],
    Reason.PART: ["in Northern Ireland"],
    Reason.LANGUAGE: ["written in French.", "the German text"],
    Reason.ABBREVIATION: ["diagnosed with MS in May", "Denning MR said", "347 U.S. 483", "US$40"],
    Reason.GENERIC: ["if he or she agrees"],
    Reason.NOT_OF_PEOPLE: ["a black car", "indigenous goods", "the powder was white."],
    Reason.OTHER_SENSE: [
        "the White Paper",
        "to Brazil, Indiana",
        "the Sexual Offences Act 1985",
        "drug trafficking",
        "trafficking in firearms",
        "Atlanta is in Georgia",
        "a frozen turkey on china",
        "to polish it",
        "without mens rea",
        "a sister company",
        "did not miss it",
    ],
}


@pytest.mark.parametrize(
    ("reason", "text"), [(reason, text) for reason, texts in SET_ASIDE.items() for text in texts]
)
def test_set_aside(reason, text):
    assert {mention.reason for mention in MATCHER.find(text)} == {reason}
    assert {mention.reason for mention in MATCHER.find(text.replace(" ", "\n"))} == {reason}


def test_every_country_has_a_group_of_its_own():
    groups = {entry.group for entry in MATCHER.lexicon.entries if entry.category == "country"}
    assert len(groups) >= len(pycountry.countries)
    for country in pycountry.countries:
        name = getattr(country, "common_name", country.name)
        if "," not in name and "(" not in name:
            found = MATCHER.find(f"They flew to {name} last year.")
            assert [(m.category, m.counted) for m in found] == [("country", True)], name


@given(st.lists(st.sampled_from(["she", "Mr", "India", "İß", "😀", "\n", "é", "\u200b", "v", "."])))
def test_offsets_lead_to_the_words(pieces):
    text = " ".join(pieces)
    found = [text[mention.start : mention.end] for mention in MATCHER.find(text)]
    assert found == [piece for piece in pieces if piece in ("she", "Mr", "India")]
