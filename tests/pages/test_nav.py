from oddsbook.pages.page import Page, Tab, nav_entry


def page(name):
    return Page(f"{name}.md", name, "", [], {})


def test_the_parts_of_a_tab_share_a_group_of_one_title():
    first, second = Tab("Dice"), Tab("Dice")
    first.add(page("index"))
    first.add_groups("Counts", {"Few": [page("1"), page("2")], "None": []})
    first.add(page("sums"))
    second.add_groups("Counts", {"<b>Many": [page("3")]})
    second.add_groups("Empty", {"None": []})
    assert nav_entry("Dice", first.nav + second.nav) == {
        "Dice": [
            {"index": "index.md"},
            {
                "Counts": [
                    {"Few": [{"1": "1.md"}, {"2": "2.md"}]},
                    {"&lt;b&gt;Many": [{"3": "3.md"}]},
                ]
            },
            {"sums": "sums.md"},
        ]
    }
    assert [each.nav_title for each in first.pages + second.pages] == [
        "index",
        "1",
        "2",
        "sums",
        "3",
    ]


def test_a_lone_page_stands_for_its_tab():
    assert nav_entry("Home", [{"Start": "index.md"}]) == {"Home": "index.md"}
