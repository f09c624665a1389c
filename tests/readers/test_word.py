NUMBERING = """
<w:abstractNum w:abstractNumId="0">
  <w:lvl w:ilvl="0"><w:start w:val="1"/><w:lvlText w:val="%1."/></w:lvl>
  <w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerRoman"/>
    <w:lvlText w:val="(%2)"/></w:lvl>
</w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="3"><w:abstractNumId w:val="0"/>
  <w:lvlOverride w:ilvl="0"><w:startOverride w:val="40"/></w:lvlOverride></w:num>
"""
STYLES = """
<w:style w:styleId="Base"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
<w:style w:styleId="Para"><w:basedOn w:val="Base"/></w:style>
"""


def run(text, style=""):
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def numbered(text, list_id, level=0, more=""):
    place = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>'
    return paragraph(run(text) if text else "", properties=place + more)


def test_automatic_numbers(word_file, read_one):
    paragraphs = [
        paragraph(run("A."), properties='<w:pStyle w:val="Para"/>'),
        numbered("b", 1, 1),
        numbered("c", 1, 1),
        numbered("", 1, more="<w:rPr><w:del/></w:rPr>"),
        numbered("D.", 2),
        numbered("e", 2, 1),
        numbered("Off.", 0),
        numbered("F.", 3),
        numbered("G.", 3),
    ]
    text = read_one(word_file(paragraphs, numbering=NUMBERING, styles=STYLES)).text
    assert text.split("\n\n") == "1. A.|(i) b|(ii) c|2. D.|(i) e|Off.|40. F.|41. G.".split("|")


def test_footnotes_leave_their_sentences_whole(word_file, read_one):
    reference = '<w:r><w:footnoteReference w:id="5"/></w:r>'
    raised = '<w:vertAlign w:val="superscript"/>'
    body = paragraph(
        run("In 1998"), reference, run("she had 40 m"), run("2", raised),
        run(" in India"), run("7", raised), run(" on 9"), run("th", raised), run(" May."),
    )  # fmt: skip
    note = f'<w:footnote w:id="5">{paragraph(run("Her evidence."))}</w:footnote>'
    document = read_one(word_file([body], footnotes=note))
    assert document.text == "In 1998 she had 40 m² in India on 9th May.\n\nHer evidence."
    assert document.locate(document.text.index("Her")) == "fn 1"


def test_only_what_the_page_shows_is_read(word_file, read_one):
    box = f"<w:txbxContent>{paragraph(run('Boxed.'))}</w:txbxContent>"
    body = paragraph(
        f"<w:del>{run('He ')}</w:del><w:ins>{run('She ')}</w:ins>",
        run("secretly ", "<w:vanish/>"),
        "<w:r><w:instrText>REF x</w:instrText></w:r>",
        f"<w:hyperlink>{run('cross')}<w:r><w:noBreakHyphen/></w:r>{run('appealed.')}</w:hyperlink>",
        f"<w:r><w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback></w:r>",
    )
    cells = "".join(f"<w:tc>{paragraph(run(text))}</w:tc>" for text in ("Wife", "£5"))
    path = word_file([body, f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>"], header1=paragraph(run("Head")))
    assert read_one(path).text == "She cross-appealed.\n\nBoxed.\n\nWife\t£5"
