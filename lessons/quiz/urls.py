from django.urls import path

from lessons.quiz.views import answering, reporting, starting

app_name = "quiz"
urlpatterns = [
    path("", starting.home, name="home"),
    path("start/", starting.start, name="start"),
    path("progress/", starting.progress, name="progress"),
    path("rounds/<slug:key>/", answering.sitting, name="sitting"),
    path("rounds/<slug:key>/<int:number>/", answering.attempt, name="attempt"),
    path("rounds/<slug:key>/finish/", answering.finish, name="finish"),
    path("questions/<slug:key>/", answering.question, name="question"),
    path("questions/<slug:key>/report/", reporting.report_question, name="report_question"),
    path("boards/<slug:key>/report/", reporting.report_board, name="report_board"),
    path("reports/<int:pk>/", reporting.reported, name="reported"),
]
