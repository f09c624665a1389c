import pytest

from fairbrief.readers.legislation import read_legislation

ACT = """Dogs Act 2020

An Act to protect dogs. (Fictional.)

PART 1
Duties

1 Duty of care
(1) An owner who keeps a dog in a dwelling to which the duty in subsection
(2) applies must—
(a) feed it—
(i) daily, and
(ii) well, and
(b) walk it,
unless a vet advises otherwise.
(1A) In section 4 of the Cats Act 2019, after subsection (1) insert—
“(2) A cat—
(a) is not a dog.”
(2) This applies to every dwelling in which a person lives for most of a year.

2. Short title.—This Act may be cited as the Dogs Act 2020.

SCHEDULE 1
Breeds

1 (1) A terrier is a dog.
(2) So is a hound.
"""


def outline(legislation):
    return [(p.kind, p.label, p.heading or p.text[:24]) for p in legislation.walk()]


def provision(legislation, label):
    return next(p for p in legislation.walk() if p.label == label)


def test_plain_text(save):
    act = read_legislation(save("dogs.txt", ACT))
    assert (act.id, act.title) == ("dogs", "Dogs Act 2020")
    assert outline(act) == [
        ("text", "", "An Act to protect dogs. "),
        ("division", "Pt 1", "Duties"),
        ("section", "s. 1", "Duty of care"),
        ("clause", "s. 1(1)", "An owner who keeps a dog"),
        ("clause", "s. 1(1)(a)", "feed it—"),
        ("clause", "s. 1(1)(a)(i)", "daily, and"),
        ("clause", "s. 1(1)(a)(ii)", "well, and"),
        ("clause", "s. 1(1)(b)", "walk it,"),
        ("text", "s. 1(1)", "unless a vet advises oth"),
        ("clause", "s. 1(1A)", "In section 4 of the Cats"),
        ("quotation", "s. 1(1A)", "“(2) A cat—"),
        ("text", "s. 1(1A)", "(a) is not a dog.”"),
        ("clause", "s. 1(2)", "This applies to every dw"),
        ("section", "s. 2", "Short title"),
        ("division", "Sch. 1", "Breeds"),
        ("section", "Sch. 1 para. 1", ""),
        ("clause", "Sch. 1 para. 1(1)", "A terrier is a dog."),
        ("clause", "Sch. 1 para. 1(2)", "So is a hound."),
    ]


def test_as_a_document_its_labels_are_anchors(save, read_one):
    document = read_one(save("dogs.txt", ACT))
    assert document.locate(document.text.index("well, and")) == "s. 1(1)(a)(ii)"
    assert "1 (1) A terrier is a dog." in document.text


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ("g h i j", ["(g)", "(h)", "(i)", "(j)"]),
        ("h i ii i", ["(h)", "(h)(i)", "(h)(ii)", "(i)"]),
        ("a aa b d", ["(a)", "(aa)", "(b)", "(d)"]),
        ("a 1 A i B 2 b", [f"({p})" for p in "a a)(1 a)(1)(A a)(1)(A)(i a)(1)(B a)(2 b".split()]),
    ],
)
def test_letters_and_numerals(save, labels, expected):
    text = "1. Heading\n" + "".join(f"({label}) words;\n" for label in labels.split())
    found = [p.label for p in read_legislation(save("a.txt", text)).walk()]
    assert found == ["s. 1", *(f"s. 1{label}" for label in expected)]


def test_a_us_bill_as_text(save):
    text = "SEC. 2. DOGS.\n(a) In General.—Section 5 applies.\n(1) It applies daily.\n"
    assert outline(read_legislation(save("a.txt", text))) == [
        ("section", "§ 2", "DOGS"),
        ("clause", "§ 2(a)", "In General"),
        ("clause", "§ 2(a)(1)", "It applies daily."),
    ]


def test_a_table_of_contents_is_left_out(save):
    contents = "Dogs Act 2020\n\nCONTENTS\n\n1 Duty of care\n2 Short title\n"
    with_contents = read_legislation(save("a.txt", ACT.replace("Dogs Act 2020\n", contents, 1)))
    assert outline(with_contents) == outline(read_legislation(save("b.txt", ACT)))


@pytest.mark.parametrize(
    ("name", "label", "words"),
    [
        ("uk_clml/human-rights-act-1998.xml", "s. 3(2)(a)", "applies to primary legislation and"),
        ("uk_clml/human-rights-act-1998.xml", "s. 21(1)(f)(i)", "made in exercise of Her Majesty"),
        ("uk_clml/human-rights-act-1998.xml", "Sch. 1 art. 2(1)", "Everyone’s right to life"),
        ("uk_clml/state-pension-credit-act-2002.xml", "s. 3(4)(a)", "the maximum savings credit"),
        ("uk_clml/data-protection-act-2018-enacted.xml.gz", "s. 3(2)", "“Personal data” means"),
        ("uk_akn/ukla-2017-1.akn.xml", "recital 1", "The Faversham Oyster"),
        ("uk_akn/ukpga-2000-8-section-91.akn.xml", "s. 91(1A)", "If the FCA considers that—"),
        ("uk_akn/uksi-2025-3.akn.xml", "reg. 2(2)(b)(i)", "omit the “or” after paragraph (a);"),
        ("uk_text/public-order-act-2023.txt", "s. 1(1)(b)(ii)", "an organisation,"),
        ("uk_text/public-order-act-2023.txt", "Sch. para. 2(1)", "The court may—"),
        ("us_uslm/usc01.xml", "§ 8(b)", "As used in this section"),
        ("us_uslm/usc09.xml", "§ 10(a)(1)", "where the award was procured"),
        ("us_uslm/usc35.xml", "§ 101", "Whoever invents or discovers"),
        ("us_uslm/hr1058-enrolled-uslm2.xml", "§ 2(1)(A)", "in the first sentence, by striking"),
        ("eu/gdpr-32016R0679.xhtml", "art. 6(3)(a)", "Union law; or"),
        ("eu/open-internet-32015R2120-oj.xhtml", "art. 3(3)(a)", "comply with Union legislative"),
        ("india/domestic-violence-act-2005.md", "s. 3(iv)(a)", "deprivation of all or any"),
        ("india/right-to-information-act-2005.akn.xml", "s. 2(a)(ii)", "by the State Government"),
    ],
)
def test_real_legislation(shared_data, name, label, words):
    legislation = read_legislation(shared_data / "legislation" / name)
    assert provision(legislation, label).text.startswith(words)
    text = legislation.document().text
    for editorial in ["▼", "►", "no legal effect", "Historical and Revision", "Explanatory Note"]:
        assert editorial not in text


def test_clml_and_akoma_ntoso_give_the_same_provisions(shared_data):
    def provisions(name):
        walk = read_legislation(shared_data / "legislation" / name).walk()
        return [(p.label, p.heading, p.text) for p in walk if p.kind in {"section", "clause"}]

    clml = provisions("uk_clml/asp-2025-11.xml")
    assert len(clml) > 1000 and clml == provisions("uk_akn/asp-2025-11.akn.xml")


def test_every_article_of_the_gdpr_is_found_once(shared_data):
    gdpr = read_legislation(shared_data / "legislation/eu/gdpr-32016R0679.xhtml")
    assert [p.label for p in gdpr.walk() if p.kind == "section"] == [
        f"art. {n + 1}" for n in range(99)
    ]
    assert provision(gdpr, "art. 7").heading == "Conditions for consent"


def test_a_heading_that_ends_like_a_cross_reference(save):
    text = "91 Breach of listing rules\n(1) A penalty may be imposed.\n"
    assert outline(read_legislation(save("a.txt", text))) == [
        ("section", "s. 91", "Breach of listing rules"),
        ("clause", "s. 91(1)", "A penalty may be imposed"),
    ]


def test_a_us_subsection_with_its_heading_on_a_line_of_its_own(save):
    text = "§ 2. Powers\n(a) In general\nThe Office shall—\n(1) keep a seal.\n"
    code = read_legislation(save("a.txt", text))
    assert outline(code)[1:] == [
        ("clause", "§ 2(a)", "In general"),
        ("clause", "§ 2(a)(1)", "keep a seal."),
    ]
    assert provision(code, "§ 2(a)").text == "The Office shall—"
