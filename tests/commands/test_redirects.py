import re


def test_the_address_of_a_position_that_left_leads_to_an_edition_that_has_it(project, viveka):
    root = project(
        {
            "content/editions/v2.yaml": "formulas: V\nchapters: two\n",
            "content/chapters/two.yaml": "title: Two\nbody:\n  - positions: gambit, open\n",
            "positions/open.yaml": "after: 1. e4\n",
        }
    ).root

    def leads_to(name, *options):
        assert viveka("-C", root, "build", "-f", "html", *options).exit_code == 0
        page = root / f"output/v2/html/p/{name}.html"
        target = (page.parent / re.search('url=([^"#]*)', page.read_text())[1]).resolve()
        assert target.is_file()
        return target.relative_to(root / "output").as_posix()

    assert leads_to("gambit") == "v2/html/chapter-two.html"
    project({"content/chapters/two.yaml": "title: Two\nbody:\n  - position: open\n"})
    assert leads_to("gambit", "-e", "v2") == "v1/html/p/gambit.html"
