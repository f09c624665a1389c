AKN = '<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">{}</akomaNtoso>'


def test_the_site_around_a_judgment_is_dropped(save, read_one):
    page = """<html><head><title>Roe</title><style>p {}</style></head><body>
        <header><a href="/">Women's Law Online</a></header><nav>India</nav>
        <p><a href="/a">Home</a> | <a href="/b">Help</a></p>
        <p>Mrs R<b>oe</b> <span style="display: none">hidden </span>won.<br>So<br><br>Next.</p>
        <script>var him;</script><div id="footer">Made in France</div></body></html>
        <p>After an early end.</p>"""
    assert read_one(save("a.html", page)).text == "Mrs Roe won. So\n\nNext.\n\nAfter an early end."


def test_bailii_numbers_its_paragraphs_as_list_items(save, read_one):
    page = """<p>Roe v Wren</p><ol><font><li value="1."><a name="para1">She sued.</a></li>
        <blockquote>Quoted.</blockquote><li value="2.">He paid:<ol type="a"><li>late.</ol></ol>"""
    document = read_one(save("a.html", page))
    assert document.text == "Roe v Wren\n\n1. She sued.\n\nQuoted.\n\n2. He paid:\n\na. late."
    assert document.locate(document.text.index("late")) == "para 2"


def test_find_case_law_footnotes(save, read_one):
    hidden = '<span class="judgment__hidden">{}</span>'
    marker = hidden.format(" (Footnote: ") + "<sup>1</sup>" + hidden.format(")")
    page = f"""<div>Download this</div><article class="judgment">
        <p>In 1998<a href="#fn1">{marker}</a>, she left.</p><footer class="judgment-footer">
        <p id="fn1"><a href="#fnref1">{marker}</a> Her evidence.</p></footer></article>"""
    document = read_one(save("a.html", page))
    assert document.text == "In 1998, she left.\n\nHer evidence."
    assert document.locate(document.text.index("Her")) == "fn 1"


def test_star_pages_become_anchors(save, read_one):
    page = '<p>She <span class="star-pagination">*110</span> left in 1998<sup>2</sup>.</p>'
    document = read_one(save("a.html", page))
    assert document.text == "She left in 1998."
    assert [document.locate(0), document.locate(4)] == [None, "p. 110"]


def test_a_declared_encoding_is_used_unless_the_bytes_are_utf8(save, read_one):
    page = '<meta charset="iso-8859-2"><p>Łukasz</p>'
    for encoding in ("iso-8859-2", "utf-8"):
        assert read_one(save("a.html", page.encode(encoding))).text == "Łukasz"


def test_akoma_ntoso_notes_and_quotations(save, read_one):
    body = """<judgment><meta><note>Editorial</note></meta><judgmentBody>
        <paragraph><num>1.</num><content><p>In 1998<authorialNote marker="1"><p>Agreed.</p>
        </authorialNote> she left.</p><block><embeddedStructure><paragraph><num>2.</num>
        <content><p>Quoted.</p></content></paragraph></embeddedStructure></block></content>
        </paragraph><paragraph><num>2.</num><content><p>Allowed.</p></content></paragraph>
        </judgmentBody></judgment>"""
    document = read_one(save("a.xml", AKN.format(body)))
    assert document.text == "1. In 1998 she left.\n\n2. Quoted.\n\n2. Allowed.\n\nAgreed."
    places = [document.locate(document.text.index(word)) for word in ("Quoted", "Allowed", "Agr")]
    assert places == ["para 1", "para 2", "fn 1"]
