"""Every route of the library and of authoring, tried by everyone; and script in every field, on every page."""

import pytest
from django.test import Client
from django.urls import get_resolver, reverse

from lessons.library.files import write_file
from lessons.library.models import Course, Lesson, Revision
from lessons.sandbox.models import SavedBoard
from tests.lessons.authoring.editing import Page, publish
from tests.lessons.library.samples import lesson_by, person, sample_course

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true", "HX-Target": "stepper"}

# Each route, its arguments, its methods, and who may use it: "all", "readers" of the lesson, "members", its "owner".
ROUTES = {
    **dict.fromkeys(("library:home", "library:courses", "library:lessons", "library:rules"), ("", "get", "all")),
    **dict.fromkeys(("library:glossary", "library:cards", "authoring:home"), ("", "get", "all")),
    "library:rule": ("rule", "get", "all"),
    "library:card": ("card", "get", "all"),
    "library:course": ("course", "get", "all"),
    "library:lesson": ("lesson", "get", "readers"),
    "library:chapter": ("lesson number", "get", "readers"),
    "library:answer": ("lesson number", "post", "learners"),
    "library:variation": ("lesson number", "post", "learners"),
    "authoring:from_board": ("board", "get post", "members"),
    "authoring:import": ("", "get post", "members"),
    "authoring:new_course": ("", "get post", "members"),
    "authoring:copy": ("lesson", "get post", "member readers"),
    **dict.fromkeys(("authoring:export", "authoring:handout", "authoring:key"), ("lesson", "get", "readers")),
    "authoring:present": ("lesson number", "get", "readers"),
    **dict.fromkeys(("authoring:details", "authoring:publish"), ("lesson", "get post", "owner")),
    **dict.fromkeys(("authoring:chapter", "authoring:board"), ("lesson number", "get post", "owner")),
    "authoring:preview": ("lesson number", "get", "owner"),
    "authoring:history": ("lesson", "get", "owner"),
    "authoring:restore": ("lesson revision", "post", "owner"),
    **dict.fromkeys(("authoring:unpublish", "authoring:delete"), ("lesson", "post", "owner")),
    "authoring:coauthors": ("lesson", "post", "owner"),
    "authoring:judge": ("lesson", "post", "editors"),
    "authoring:course": ("course", "get post", "owner"),
    **{f"authoring:{name}": ("course", "post", "owner") for name in ("arrange", "publish_course", "delete_course")},
    **{
        f"authoring:{name}": ("course", "get", "all")
        for name in ("export_course", "course_offline", "course_handout", "course_key")
    },
}


def urls_for(lesson, board):
    known = {"lesson": lesson.slug, "course": lesson.course.slug, "number": 1, "board": board.key}
    known |= {"revision": lesson.revisions.last().pk, "rule": "613.4c", "card": "Grizzly Bears"}
    return {name: reverse(name, args=[known[word] for word in route[0].split()]) for name, route in ROUTES.items()}


def snapshot(owner):
    tables = (Lesson.objects.filter(owner=owner), Course.objects.filter(owner=owner))
    return [list(table.values()) for table in (*tables, Revision.objects.filter(lesson__owner=owner))]


def is_refused(response):
    return response.status_code in (403, 404) or response.get("Location", "").startswith(reverse("accounts:sign_in"))


def test_the_table_has_every_route():
    resolvers = {app: get_resolver().namespace_dict[app][1] for app in ("library", "authoring")}
    names = {
        f"{app}:{name}" for app, found in resolvers.items() for name in found.reverse_dict if isinstance(name, str)
    }
    assert names == ROUTES.keys()


@pytest.mark.parametrize("visibility", ["draft", "unlisted"])
@pytest.mark.parametrize("who", ["visitor", "another user", "an editor", "the owner"])
@pytest.mark.parametrize("headers", [{}, HTMX], ids=["page", "fragment"])
def test_every_route_lets_in_just_those_it_should(visibility, who, headers):
    owner = person("ann")
    client = {"visitor": Client(), "the owner": owner}.get(who) or person("bob", editor=who == "an editor")
    reads, member = who == "the owner" or visibility != "draft", who != "visitor"
    allowed = {"all": True, "readers": reads, "members": member, "member readers": member and reads}
    allowed |= {"owner": who == "the owner", "learners": visibility != "draft", "editors": False}
    board = SavedBoard.objects.create(owner=owner.visitor, data={"steps": [{"put": "Forest"}]})
    for number, (name, (_, methods, audience)) in enumerate(ROUTES.items()):
        course = Course.objects.create(slug=f"club-{number}", title="Club", owner=owner.visitor)
        lesson = lesson_by(owner, visibility, course=course)
        url, before = urls_for(lesson, board)[name], snapshot(owner.visitor)
        data = {"title": "Mine now", "key": board.key, "drop": lesson.slug, "visibility": "public", "version": 1}
        for method in methods.split():
            response = getattr(client, method)(url, data if method == "post" else {}, headers=headers)
            assert is_refused(response) != allowed[audience], f"{method} {name}: {response.status_code}"
            assert response.status_code < 500
            if not reads:
                assert "Bear basics" not in response.text, name
                assert lesson.slug not in response.text, name
        if who != "the owner":
            assert snapshot(owner.visitor) == before, name
        if "get" not in methods:
            assert client.get(url).status_code in (302, 405), name
        Lesson.objects.filter(pk=lesson.pk).delete()


def test_nobody_can_take_anothers_lesson_into_a_course_or_restore_anothers_revision():
    ann, bob = person("ann"), person("bob")
    hers, his = lesson_by(ann, "unlisted"), lesson_by(bob)
    Course.objects.create(slug="his", title="His", owner=bob.visitor)
    assert bob.post(reverse("authoring:arrange", args=["his"]), {"add": hers.slug}).status_code == 404
    assert bob.post(reverse("authoring:restore", args=[his.slug, hers.revisions.last().pk])).status_code == 404


def test_others_get_the_published_text_and_never_the_draft():
    ann, bob = person("ann"), person("bob")
    lesson = lesson_by(ann, "unlisted", course=Course.objects.create(slug="club", title="Club", owner=ann.visitor))
    Page(ann, lesson).type(why="Not yet", situation="Not yet")
    Page(ann, lesson, 0).type(title="Not yet")
    urls = urls_for(lesson, SavedBoard(key="none"))
    for name in (name for name, (_, methods, _) in ROUTES.items() if "get" in methods):
        assert "Not yet" not in bob.get(urls[name]).text, name
    assert "Not yet" not in bob.post(urls["authoring:copy"], follow=True).text


def test_script_in_any_field_shows_as_text():
    script = "</textarea></title>\"'><script>alert(1)</script><img src=x onerror=alert(1)>"
    ann = person("ann", editor=True)
    card = {"name": script, "type_line": f"Creature — {script}", "oracle_text": script, "power": "1", "toughness": "1"}
    steps = [{"put": script, "as": script, "player": f"{script}!"}, {"effect": script}]
    data = {"title": script, "note": script, "players": [f"{script}!", "B"], "cards": [card], "steps": steps}
    board = SavedBoard.objects.create(owner=ann.visitor, title=script, data=data)
    course = Course.objects.create(slug="club", title=script, summary=script, owner=ann.visitor, approved=True)
    lesson = lesson_by(ann, course=course)
    ann.post(reverse("authoring:board", args=[lesson.slug, 1]), {"key": board.key})

    details, chapter, rival = Page(ann, lesson, 0), Page(ann, lesson), Page(ann, lesson, sitting="two")
    written = {
        name: f"{name} {script} [[{script}]]"[:150] for name in chapter.values if name not in ("seen", "sitting")
    }
    pages = [
        details.type(**dict.fromkeys(("title", "summary", "article", "part"), script), mechanics="<script>alert(1)"),
        chapter.type(**written | {"about": f"name:{script}"}),
        chapter.type(rules="707.2", **{"note-result": script}),
        rival.type(why=script),
        publish(ann, lesson, "public"),
    ]
    publish(ann, lesson, "public", anyway="on")
    assert lesson.is_listed
    urls = urls_for(lesson, board)
    pages.append(ann.get(urls["library:chapter"]))
    pages.append(ann.post(urls["library:answer"], {"answer": script}, follow=True))
    pages += [ann.post(urls["authoring:import"], {"text": text}) for text in (write_file(lesson.draft_text()), script)]
    for name in (name for name, (_, methods, _) in ROUTES.items() if "get" in methods and "export" not in name):
        pages += [ann.get(urls[name], query) for query in ({}, {"step": "result", "q": script}, {"answer": script})]
    pages.append(ann.get(reverse("library:card", args=[script])))
    assert sum("&lt;script&gt;alert" in page.text for page in pages) > len(pages) / 2
    for page in pages:
        assert page.status_code < 500
        assert "<script>alert" not in page.text, page.request["PATH_INFO"]
        assert "<img src=x" not in page.text, page.request["PATH_INFO"]
    assert sample_course(ann.get(urls["authoring:export_course"]).content).title == script
