"""A class: a student's phone, the teacher's page and the shared screen."""

from playwright.sync_api import expect

from tools.phones import DESKTOP

EVENING = """name = "Double it"
purse = 100
target = 200
chip = 50
limit = 100
courses = [{table = "punto-banco", rounds = 1, spots = ["player"]}]
"""


def test_a_class_from_the_wait_to_the_lesson_and_its_results(host, phone, axe, tmp_path):
    (evening := tmp_path / "class.toml").write_text(EVENING, encoding="utf-8")
    room = host("--evening", str(evening), "--deal", "9S 2H KD 3C")
    zoe = phone().join(room.link, "Zoë")
    desk, screen = phone().open(room.host_link), phone(DESKTOP).open(room.screen_link)
    expect(zoe.page.get_by_role("main")).to_contain_text("Make $100 into $200 in 1 round.")
    desk.tap("Start")
    zoe.tap("Player")
    expect(zoe.page.locator(".status")).to_contain_text("$50 on Player")
    zoe.page.reload()
    expect(zoe.page.locator(".gauges")).to_contain_text("44.6%")
    expect(zoe.button("Hint")).to_have_count(0)
    axe(zoe)
    zoe.tap("Deal", "See the review")
    expect(zoe.page.get_by_role("main")).to_contain_text("Round 1 cost 44.6 points")
    expect(screen.page.get_by_role("main")).to_contain_text("Betting too little: 1 of 1")
    expect(screen.page.get_by_role("main")).not_to_contain_text("Zoë")
    axe(zoe, desk, screen)
    zoe.tap("Try round 1 again", "$100", "Player", "Deal", "See the review")
    expect(zoe.page.get_by_role("heading", name="You won")).to_be_visible()
    with desk.page.expect_download() as download:
        desk.tap("Download results")
    saved = download.value.path().read_text("utf-8")
    assert saved.startswith("\ufeffname,won")
    assert saved.splitlines()[1].startswith("Zoë,false,1,150.00")
