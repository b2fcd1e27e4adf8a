from django.urls import path

from lessons.library.views import browsing, cards, reference, taking

app_name = "library"
urlpatterns = [
    path("", browsing.home, name="home"),
    path("courses/", browsing.courses, name="courses"),
    path("courses/<slug:slug>/", browsing.course, name="course"),
    path("lessons/", browsing.search, name="lessons"),
    path("lessons/<slug:slug>/", taking.chapter, name="lesson"),
    path("lessons/<slug:slug>/<int:number>/", taking.chapter, name="chapter"),
    path("lessons/<slug:slug>/<int:number>/answer", taking.answer, name="answer"),
    path("lessons/<slug:slug>/<int:number>/variation", taking.variation, name="variation"),
    path("rules/", reference.rules, name="rules"),
    path("rules/<str:number>", reference.rule, name="rule"),
    path("glossary/", reference.glossary, name="glossary"),
    path("cards/", cards.search, name="cards"),
    path("cards/<path:name>", cards.card, name="card"),
]
