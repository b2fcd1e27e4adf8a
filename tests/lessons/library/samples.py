"""A small course, and people to read and write it."""

from django.contrib.auth.models import Permission, User
from django.test import Client

from lessons.authoring import drafts
from lessons.core.models import Visitor
from lessons.library.files import read_file
from lessons.library.loading import store_course, store_lesson
from lessons.library.models import Lesson

COURSE = """\
format: 1
slug: first-steps
title: First steps
summary: Two small lessons.
order: 5
lessons:
  - slug: bear-basics
    title: Bear basics
    summary: A bear and an anthem.
    level: beginner
    layers: [7c]
    mechanics: [anthem]
    source: {article: copiable-values, part: "Example 0"}
    chapters:
      - title: The anthem
        situation: You have [[Grizzly Bears]] and [[Glorious Anthem]].
        board:
          steps:
            - {put: Grizzly Bears, as: bear}
            - {put: Glorious Anthem, expect: {objects: {bear: {pt: 3/3}}}}
        question:
          prompt: How big are the Bears?
          object: bear
          ask: pt
          answer: 3/3
          wrong:
            - {answer: 2/2, feedback: That forgets the Anthem.}
            - {answer: 4/4, feedback: That counts it twice.}
          hint: Read the Anthem.
        why: Bonuses go on top, for {G} or for free.
        mistake: Stopping at the printed card.
        rules: ["613.4c", 613.10]
        notes:
          - {step: 7c, text: Watch the corner of the card.}
      - title: Typed
        board:
          steps:
            - {put: Grizzly Bears, as: bear}
        question: {prompt: "And alone?", object: bear, ask: pt, answer: 2/2}
  - slug: frog-and-growth
    title: Frog and Growth
    level: judge
    layers: [7b, 7c]
    mechanics: [pump]
    chapters:
      - situation: "[[Giant Growth]], then [[Turn to Frog]]."
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {cast: Giant Growth, targets: [giant]}
            - {cast: Turn to Frog, targets: [giant]}
        question:
          prompt: How big is the Frog?
          object: giant
          ask: pt
          answer: 4/4
          wrong: [{answer: 1/1, feedback: That was so in 2008.}]
        why: Setting comes first (613.4b).
        changed: It used to be rule 418.99z.
        unsettled: Nobody knows what the Frog thinks.
        both_editions: true
        key_2008: {objects: {giant: {pt: 1/1}}}
"""


def sample_course(text=COURSE):
    return read_file(text, "sample.yaml").courses[0]


def load_sample(text=COURSE):
    """Put the course in the public library."""
    course_text = sample_course(text)
    course = store_course(course_text, overwrite=False)
    for position, lesson in enumerate(course_text.lessons, 1):
        store_lesson(lesson, course, position, overwrite=False)
    return course


def person(name, *, editor=False):
    """A signed-in client, with its `.visitor`."""
    user = User.objects.create_user(name, password="a long password")
    if editor:
        user.user_permissions.add(Permission.objects.get(codename="approve_lesson"))
    client = Client()
    client.force_login(user)
    client.visitor = Visitor.objects.get_or_create(user=user)[0]
    return client


def lesson_by(author, visibility="draft", text=None, *, course=None):
    lesson = drafts.create(author.visitor, text or sample_course().lessons[0], "Made", course)
    if visibility != "draft":
        drafts.release(lesson, visibility, author.visitor, by_editor=False)
    return Lesson.objects.get(pk=lesson.pk)


def sign_in(page, client, live_server):
    """Give a browser the client's session."""
    cookies = [{"name": name, "value": cookie.value, "url": live_server.url} for name, cookie in client.cookies.items()]
    page.context.add_cookies(cookies)
