from django.urls import include, path

from lessons.authoring.views import courses, desk, editor, files, presenting, publishing

app_name = "authoring"
_lesson = [
    path("", editor.details, name="details"),
    path("chapters/<int:number>/", editor.chapter, name="chapter"),
    path("chapters/<int:number>/board", editor.choose_board, name="board"),
    path("preview/<int:number>/", publishing.preview, name="preview"),
    path("publish", publishing.publish, name="publish"),
    path("unpublish", publishing.unpublish, name="unpublish"),
    path("judge", publishing.judge, name="judge"),
    path("history/", publishing.history, name="history"),
    path("history/<int:revision>/restore", publishing.restore, name="restore"),
    path("coauthors", desk.coauthors, name="coauthors"),
    path("copy", desk.copy, name="copy"),
    path("delete", desk.delete, name="delete"),
    path("export", files.export_lesson, name="export"),
    path("present/<int:number>/", presenting.present, name="present"),
    path("handout", presenting.lesson_handout, name="handout"),
    path("key", presenting.lesson_handout, {"key": True}, name="key"),
]
_course = [
    path("", courses.edit, name="course"),
    path("arrange", courses.arrange, name="arrange"),
    path("publish", courses.publish, name="publish_course"),
    path("delete", courses.delete, name="delete_course"),
    path("export", files.export_course, name="export_course"),
    path("offline", files.offline, name="course_offline"),
    path("handout", presenting.course_handout, name="course_handout"),
    path("key", presenting.course_handout, {"key": True}, name="course_key"),
]
urlpatterns = [
    path("", desk.home, name="home"),
    path("from-board/<slug:key>", desk.from_board, name="from_board"),
    path("import", files.import_file, name="import"),
    path("new-course", courses.new, name="new_course"),
    path("lessons/<slug:slug>/", include(_lesson)),
    path("courses/<slug:slug>/", include(_course)),
]
