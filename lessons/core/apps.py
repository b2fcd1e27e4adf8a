from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class CoreConfig(AppConfig):
    name = "lessons.core"

    def ready(self) -> None:
        from lessons.core.visitors import carry_over

        user_logged_in.connect(carry_over)
