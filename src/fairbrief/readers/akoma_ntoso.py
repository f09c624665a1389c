"""Judgments and press summaries in Akoma Ntoso."""

from fairbrief.readers.draft import Draft
from fairbrief.readers.markup import Element, Flow, Part, name_of, words_of

_TAGS = {
    Part.SKIP: "meta noteRef del annotation annotation-xml",
    Part.BLOCK: """p block heading subheading crossHeading td th caption tocItem item paragraph
        subparagraph level listIntroduction listWrapUp content intro wrapUp""",
    Part.QUOTE: "embeddedStructure quotedStructure",
    Part.LIST: "blockList blockContainer",
    Part.NUMBER: "num",
    Part.NOTE: "authorialNote",
    Part.ROW: "tr",
    Part.GAP: "marker br eol eop img",
    Part.RAISED: "sup",
}
_PART_OF_TAG = {tag: part for part, tags in _TAGS.items() for tag in tags.split()}


def read_judgment(root: Element) -> Draft:
    draft = Flow(_part_of).read(root)
    for note in root.iterfind(".//{*}meta/{*}notes/{*}note"):
        draft.add_note(note.get("marker", ""), words_of(note))
    author = _attribute(root, "FRBRWork/{*}FRBRauthor", "href").lstrip("#")
    courts = [e for e in root.iterfind(".//{*}TLCOrganization") if e.get("eId") == author]
    dated = root.find(".//{*}FRBRWork/{*}FRBRdate")
    draft.metadata = {
        "title": _attribute(root, "FRBRWork/{*}FRBRname", "value"),
        "citation": words_of(root.find(".//{*}proprietary/{*}cite"))
        or words_of(root.find(".//{*}neutralCitation")),
        "court": courts[0].get("showAs", "") if courts else "",
        # Find Case Law gives undated judgments a placeholder.
        "date": "" if dated is None or dated.get("name") == "dummy" else dated.get("date", ""),
    }
    return draft


def _attribute(root: Element, path: str, name: str) -> str:
    element = root.find(".//{*}" + path)
    return "" if element is None else element.get(name, "")


def _part_of(element: Element) -> Part:
    if "vertical-align:super" in element.get("style", ""):
        return Part.RAISED
    return _PART_OF_TAG.get(name_of(element), Part.INLINE)
