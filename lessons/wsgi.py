"""The entry point for WSGI servers: `lessons.wsgi:application`."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lessons.settings")
application = get_wsgi_application()
