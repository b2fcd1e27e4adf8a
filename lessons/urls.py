"""Each app has its own routes; this is where they are mounted."""

from django.contrib import admin
from django.urls import include, path

from lessons.core.views import health

urlpatterns = [
    path("health", health, name="health"),
    path("accounts/", include("lessons.accounts.urls")),
    path("boards/", include("lessons.sandbox.urls")),
    path("", include("lessons.sandbox.quick_urls")),
    path("practice/", include("lessons.quiz.urls")),
    path("classes/", include("lessons.classroom.urls")),
    path("admin/", admin.site.urls),
    path("teach/", include("lessons.authoring.urls")),
    path("", include("lessons.library.urls")),
]

handler400 = "lessons.core.errors.bad_request"
handler403 = "lessons.core.errors.forbidden"
handler404 = "lessons.core.errors.not_found"
handler500 = "lessons.core.errors.server_error"
