import re

import pytest

from fairbrief import compress_text

pytestmark = pytest.mark.usefixtures("spacy_model")


@pytest.mark.parametrize(
    ("marked", "rule"),
    [
        ("Section 20{ (model articles)} and subsection (2)(b) bind the firm.", "brackets"),
        ("{For the purposes of this section, }a firm is a person.", "subtree"),
        ("The owner pays a fee{ in respect of each vessel}.", "subtree"),
        ("{A reference in this Part to }a ship includes a boat.", "subtree"),
        ("The employer must{, so far as is reasonably practicable,} keep a log.", "stock phrase"),
        ("The buyer or hirer{ (as the case may be)} pays.", "brackets"),
        ("The buyer or{, as the case may be,} the hirer pays.", "stock phrase"),
        ("An order{, or an application for an order,} lapses.", "alternative clause"),
        ("The board sets the terms{ and conditions} of the lease.", "doublet"),
        ("The sale is null{ and void} in law.", "doublet"),
        ("The owner bears the costs{ and expenses}.", "doublet"),
    ],
)
def test_each_deletion_names_its_rule(marked, rule):
    result = compress_text(re.sub("[{}]", "", marked), "rules")

    assert result.compression == re.sub(r"\{.*?\}", "", marked)
    assert [deletion.reason for deletion in result.deletions] == [f"rule: {rule}"]


@pytest.mark.parametrize("guard", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        "The mother and father sign the form.",
        "The broker buys or sells the shares.",
        "The tide ebbs or flows in the harbour.",
        "The rule binds the stepmother and stepfather.",
        "Paragraphs (2)(b) and (iv) bind the person(s) named.",
    ],
)
def test_labels_and_opposites_stay_even_without_the_guard(text, guard):
    assert compress_text(text, "rules", guard=guard).compression == text


def test_the_guard_holds_the_rules_too():
    text = "A decision (but not a refusal) binds the owner."

    assert compress_text(text, "rules").compression == text
    assert compress_text(text, "rules", guard=False).compression == "A decision binds the owner."


def test_the_ensemble_runs_the_rules_first():
    text = "The owner (a person) must give written notice of the sale to the board under section 4."

    reasons = {deletion.reason for deletion in compress_text(text, "rules+builtin").deletions}

    assert "rule: brackets" in reasons
    assert any(not reason.startswith("rule") for reason in reasons)
