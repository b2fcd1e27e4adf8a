from django.urls import path

from lessons.sandbox.desk import NEW
from lessons.sandbox.views import boards, builder

app_name = "sandbox"
urlpatterns = [
    path("", boards.boards, name="boards"),
    path("new", builder.build, {"key": NEW}, name="new"),
    path("open", boards.open_file, name="open"),
    path("<slug:key>", boards.board, name="board"),
    path("<slug:key>.yaml", boards.download, name="download"),
    path("<slug:key>/delete", boards.delete, name="delete"),
    path("<slug:key>/build", builder.build, name="build"),
    path("<slug:key>/step", builder.step, name="step"),
    path("<slug:key>/timeline", builder.timeline, name="timeline"),
    path("<slug:key>/history", builder.history, name="history"),
    path("<slug:key>/settings", builder.settings, name="settings"),
    path("<slug:key>/card", builder.custom_card, name="custom_card"),
]
