from django.urls import path

from lessons.classroom.views import learning, results, teaching

app_name = "classroom"
urlpatterns = [
    path("", learning.home, name="home"),
    path("join/", learning.join, name="join"),
    path("new/", teaching.create, name="create"),
    path("<slug:key>/", results.classroom, name="class"),
    path("<slug:key>/leave/", learning.leave, name="leave"),
    path("<slug:key>/assign/<slug:kind>/", teaching.assign, name="assign"),
    path("<slug:key>/assignments/<int:pk>/", results.assignment, name="assignment"),
    path("<slug:key>/assignments/<int:pk>/start/", learning.start, name="start"),
    path("<slug:key>/assignments/<int:pk>/remove/", teaching.unassign, name="unassign"),
    path("<slug:key>/answers/", results.wrong_answers, name="wrong_answers"),
    path("<slug:key>/answers/<int:pk>/", results.answer, name="answer"),
    path("<slug:key>/<slug:sheet>.csv", results.export, name="export"),
    path("<slug:key>/settings/", teaching.settings, name="settings"),
    path("<slug:key>/new-code/", teaching.renew_code, name="renew_code"),
    path("<slug:key>/learners/<int:pk>/remove/", teaching.remove, name="remove"),
    path("<slug:key>/delete/", teaching.delete, name="delete"),
]
