"""Every setting that differs between machines comes from the environment; docs/deployment.md lists them."""

from pathlib import Path
from typing import Any

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from lessons import environment as env

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (_PACKAGE / "static").is_dir()  # A wheel carries templates/ and static/ inside the package.
BASE_DIR = _PACKAGE if _INSTALLED else _PACKAGE.parent
DATA_DIR = env.folder(
    "SEVEN_LAYERS_DATA",
    platformdirs.user_data_path("seven-layers", appauthor=False) if _INSTALLED else BASE_DIR / "var",
)
COMMAND_NAME = "seven-layers" if _INSTALLED else ".venv/bin/python manage.py"

PRODUCTION = env.flag("SEVEN_LAYERS_PRODUCTION")
DEBUG = env.flag("SEVEN_LAYERS_DEBUG")
SECRET_KEY = env.text("SEVEN_LAYERS_SECRET_KEY") or env.stored_secret(DATA_DIR / "secret-key")
ALLOWED_HOSTS = [*env.words("SEVEN_LAYERS_HOSTS"), "localhost", "127.0.0.1", "[::1]"]
TRUSTED_PROXIES = env.number("SEVEN_LAYERS_PROXIES", 1 if PRODUCTION else 0)
CARD_IMAGES = env.flag("SEVEN_LAYERS_CARD_IMAGES")
SCRYFALL_BULK_URL = env.text("SEVEN_LAYERS_BULK_URL", "https://api.scryfall.com/bulk-data")
if PRODUCTION and DEBUG:
    raise ImproperlyConfigured("SEVEN_LAYERS_DEBUG shows secrets to visitors; it can't be set in production.")
if PRODUCTION and not env.words("SEVEN_LAYERS_HOSTS"):
    raise ImproperlyConfigured("In production, set SEVEN_LAYERS_HOSTS to the site's host names.")

INSTALLED_APPS = [
    "lessons.core",
    "lessons.catalog",
    "lessons.accounts",
    "lessons.sandbox",
    "lessons.library",
    "lessons.quiz",
    "lessons.classroom",
    "lessons.authoring",
    "crispy_forms",
    "crispy_bootstrap5",
    "django_htmx",
    "template_partials",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "lessons.core.middleware.TextCompressionMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "lessons.core.middleware.PolicyHeadersMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "lessons.core.middleware.LimitsMiddleware",
    "lessons.catalog.source.SiteCardsMiddleware",
]
ROOT_URLCONF = "lessons.urls"
WSGI_APPLICATION = "lessons.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]
CRISPY_ALLOWED_TEMPLATE_PACKS = "bootstrap5"
CRISPY_TEMPLATE_PACK = "bootstrap5"

_database: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "seven-layers.sqlite3"}
if env.text("DATABASE_URL"):
    try:
        _database = dict(dj_database_url.parse(env.text("DATABASE_URL")))
    except ValueError as error:
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME.") from error
if _database["ENGINE"].endswith("sqlite3"):
    # WAL lets readers work beside a writer; IMMEDIATE makes writers queue rather than fail; FULL survives a power cut.
    _database["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
    }
DATABASES = {"default": _database | {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Static files are served from where they lie, so there is no collectstatic step.
STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = not (_INSTALLED or PRODUCTION)
WHITENOISE_MAX_AGE = 0 if WHITENOISE_AUTOREFRESH else 600

LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
SESSION_ENGINE = "lessons.core.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60  # An anonymous learner's progress hangs on this cookie.
SESSION_COOKIE_NAME = "seven_layers_session"  # Cookies ignore ports, so other sites on localhost would share Django's.

MAX_REQUEST_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 4 * 1024 * 1024
ANONYMOUS_DATABASE_BYTES = env.number("SEVEN_LAYERS_ANONYMOUS_MB", 10_000) * 2**20
CSRF_FAILURE_VIEW = "lessons.core.errors.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "default-src": "'self'",
    "img-src": "'self' data:" + (" https://cards.scryfall.io" if CARD_IMAGES else ""),
    "object-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'self'",
    "frame-ancestors": "'none'",
}
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PRODUCTION
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = PRODUCTION
SECURE_HSTS_SECONDS = env.number("SEVEN_LAYERS_HSTS_SECONDS", 30 * 24 * 60 * 60) if PRODUCTION else 0
SECURE_REDIRECT_EXEMPT = ["^health$"]
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if TRUSTED_PROXIES else None

LANGUAGE_CODE = "en"
USE_I18N = False
TIME_ZONE = env.text("SEVEN_LAYERS_TIME_ZONE", "UTC")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
