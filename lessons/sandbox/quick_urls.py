from django.urls import path

from lessons.sandbox.views import quick

app_name = "quick"
urlpatterns = [path("answer", quick.answer, name="answer")]
